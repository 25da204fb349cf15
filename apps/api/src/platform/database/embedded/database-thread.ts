import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { type MessagePort, Worker } from 'node:worker_threads';
import type { Logger } from 'pino';
import type { WorkerRequest, WorkerTask } from './worker.ts';

const retryMs = 1000;

/** Resolves when the task says that it is done, or ready. */
export function startWorker(file: string, workerData: WorkerTask): Promise<Worker> {
  // By default V8 optimises most of what PostgreSQL runs as it starts, which takes several times as much
  // processor as the start itself. With this budget it optimises only what stays busy.
  setFlagsFromString('--wasm-tiering-budget=100000000');
  const worker = new Worker(file, { workerData });
  return new Promise((resolve, reject) => {
    worker.once('message', () => resolve(worker));
    worker.on('error', reject);
    worker.once('exit', () => reject(new Error('The thread of the embedded database ended')));
  });
}

/** The thread that serves the embedded database. If it dies, the next connection starts another. */
export class DatabaseThread {
  readonly #start: () => Promise<Worker>;
  readonly #log: Logger;
  #worker: Promise<Worker> | undefined;

  constructor(file: string, folder: string, log: Logger) {
    this.#start = () => startWorker(file, { task: 'serve', folder });
    this.#log = log;
  }

  ready(): Promise<Worker> {
    this.#worker ??= this.#start().then(
      (worker) => this.#watch(worker),
      (error: unknown) => {
        this.#log.error({ err: error }, 'The embedded database did not start');
        // Until then connections fail at once, or each request that waits would try a start of its own.
        void setTimeout(retryMs, null, { ref: false }).then(() => (this.#worker = undefined));
        throw error;
      },
    );
    return this.#worker;
  }

  /** What is written to the port meanwhile waits in it. It is closed if no thread starts. */
  connect(port: MessagePort): void {
    this.ready().then(
      (worker) => worker.postMessage(port satisfies WorkerRequest, [port]),
      () => port.close(),
    );
  }

  async stop(): Promise<void> {
    const worker = await this.#worker?.catch(() => undefined);
    if (!worker) return;
    worker.off('exit', this.#mourn);
    worker.postMessage('close' satisfies WorkerRequest);
    // On a full disk it may die of its last checkpoint, which loses nothing.
    await Promise.race([once(worker, 'message'), once(worker, 'exit')]).catch(() => null);
    await worker.terminate();
  }

  readonly #mourn = (): void => {
    this.#log.error('The embedded database stopped, and will be started again');
    this.#worker = undefined;
  };

  #watch(worker: Worker): Worker {
    return worker
      .on('error', (error) => this.#log.error({ err: error }, 'The embedded database failed'))
      .once('exit', this.#mourn);
  }
}
