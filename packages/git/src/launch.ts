import { type ChildProcess, spawn } from 'node:child_process';
import { addAbortListener } from 'node:events';
import { fileURLToPath } from 'node:url';

export interface Launch {
  argv: string[];
  env: Record<string, string | undefined>;
  input: string;
  /** A program that prints more is ended, and `truncated` is set. */
  maxBytes: number;
}

export interface Ended {
  /** Missing if it was killed, or never started. */
  exitCode?: number;
  /** Why it did not start, such as `ENOENT`. */
  errorCode?: string;
  stdout: Buffer;
  truncated: boolean;
}

export type StartOrder = Launch & { id: number };
/** An order with only an id ends that program. */
export type Order = StartOrder | { id: number };
export type Report = { id: number; stderr: string } | { id: number; ended: Ended };

interface Waiter {
  onStderr: (text: string) => void;
  onEnded: (ended: Ended) => void;
}

/**
 * Node starts a program by copying its own process, which halts it for as long as that takes: tens of
 * milliseconds with the embedded database in memory. So a small process that stays starts them instead.
 */
class Launcher {
  isAlive = true;
  readonly #child: ChildProcess;
  readonly #waiters = new Map<number, Waiter>();
  #nextId = 0;

  constructor() {
    this.#child = spawn(
      process.execPath,
      [fileURLToPath(new URL('./launcher.js', import.meta.url))],
      {
        env: {},
        // Ctrl-C must not end it, since Rumo still needs git while it stops.
        detached: true,
        stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
        serialization: 'advanced',
      },
    );
    this.#child.unref();
    this.#child.on('message', (report: Report) => this.#hear(report));
    for (const event of ['disconnect', 'error']) this.#child.on(event, () => this.#giveUp());
  }

  /** Gives the function that ends the program. */
  start(order: Launch, waiter: Waiter): () => void {
    const id = this.#nextId++;
    this.#waiters.set(id, waiter);
    this.#child.channel?.ref();
    this.#child.send({ ...order, id });
    return () => this.isAlive && this.#child.send({ id });
  }

  #hear(report: Report): void {
    const waiter = this.#waiters.get(report.id);
    if ('stderr' in report) return waiter?.onStderr(report.stderr);
    this.#waiters.delete(report.id);
    // With nothing running, it does not keep Rumo from ending.
    if (this.#waiters.size === 0) this.#child.channel?.unref();
    waiter?.onEnded(report.ended);
  }

  #giveUp(): void {
    this.isAlive = false;
    for (const id of this.#waiters.keys())
      this.#hear({ id, ended: { stdout: Buffer.alloc(0), truncated: false } });
  }
}

let launcher: Launcher | undefined;

/** Runs a program to its end, in a process group of its own. */
export function launch(
  order: Launch,
  { signal, onStderr }: { signal?: AbortSignal; onStderr: (text: string) => void },
): Promise<Ended> {
  const current = launcher?.isAlive ? launcher : (launcher = new Launcher());
  return new Promise((resolve) => {
    const end = current.start(order, {
      onStderr,
      onEnded(ended) {
        listening?.[Symbol.dispose]();
        resolve(ended);
      },
    });
    const listening = signal && addAbortListener(signal, end);
  });
}
