import { Duplex } from 'node:stream';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import type { DatabaseThread } from './database-thread.ts';

/** Stands in for the TCP socket of a `pg` client, and carries its bytes to the database's thread. */
export class WorkerSocket extends Duplex {
  readonly #port: MessagePort;

  constructor(thread: DatabaseThread) {
    super();
    const { port1, port2 } = new MessageChannel();
    thread.connect(port2);
    this.#port = port1;
    port1.on('message', (bytes: Uint8Array) => this.push(bytes));
    port1.on('close', () => this.destroy());
  }

  connect(): this {
    queueMicrotask(() => this.emit('connect'));
    return this;
  }

  // `pg` calls these on any socket. They mean nothing for a port to a thread.
  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}

  override _read(): void {}

  /** `pg` corks the five messages of a query, so they cross to the thread together. */
  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    this.#port.postMessage(Buffer.concat(chunks.map(({ chunk }) => chunk)));
    done();
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#port.close();
    done(error);
  }
}
