// The entry of the database's thread. On the main thread, PGlite would stall every timer and request.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import pLimit from 'p-limit';
import { openDurablePglite } from './durable-pglite.ts';
import { initialize } from './initialize.ts';
import { isTerminate, splitMessages } from './wire-messages.ts';

export interface WorkerTask {
  task: 'initialize' | 'serve';
  folder: string;
}

/** A port for each new connection, then `'close'`. */
export type WorkerRequest = MessagePort | 'close';

async function serve(folder: string, parent: MessagePort): Promise<void> {
  // Here `exit` ends only the thread, at once, and a new one recovers from the files.
  const database = await openDurablePglite(folder, () => process.exit(1));
  let current: MessagePort | undefined;
  const inOrder = pLimit(1);

  async function answer(port: MessagePort, messages: Buffer[]): Promise<void> {
    if (port !== current) return;
    const replies: Buffer[] = [];
    // Unless it is given this, PGlite also parses every reply, and keeps them all for ever.
    const onRawData = (bytes: Uint8Array): void => void replies.push(Buffer.from(bytes));
    for (const message of messages) {
      // There is one backend for every connection there will be, so it must never be told to end.
      if (!isTerminate(message)) await database.execProtocolRawStream(message, { onRawData });
    }
    port.postMessage(Buffer.concat(replies));
  }

  function connect(port: MessagePort): void {
    void inOrder(async () => {
      current = port;
      // Whatever the last connection left behind must not become part of this one.
      await database.exec('ROLLBACK');
      await database.exec('DISCARD ALL');
    });
    let unfinished: Buffer = Buffer.alloc(0);
    port.on('message', (bytes: Uint8Array) => {
      const { messages, rest } = splitMessages(Buffer.concat([unfinished, bytes]));
      unfinished = rest;
      void inOrder(() => answer(port, messages));
    });
  }

  parent.on('message', (request: WorkerRequest) => {
    if (request === 'close')
      void inOrder(() => database.close().then(() => parent.postMessage('closed')));
    else connect(request);
  });
}

if (parentPort) {
  const { task, folder } = workerData as WorkerTask;
  await (task === 'initialize' ? initialize(folder) : serve(folder, parentPort));
  parentPort.postMessage('done');
}
