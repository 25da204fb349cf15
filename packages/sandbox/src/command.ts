import { addAbortListener } from 'node:events';
import { Output } from './output.ts';

/** A command that prints more is ended, so no log file is longer either. */
export const maxOutputCharacters = 50_000_000;
const maxRecordedHosts = 100;

export interface Outcome {
  /** `null` when it was ended before it could end itself. */
  exitCode: number | null;
  /** Its start and its end, where it is long. */
  output: string;
  /** What went through the proxy while it ran, each written as `allowedHosts` would allow it. */
  reachedHosts: string[];
  refusedHosts: string[];
}

export interface CommandOptions {
  timeoutSeconds?: number;
  /** Ends the command, and makes `ended` reject. */
  signal?: AbortSignal;
  /** A file that gets the whole output. */
  logFile?: string;
  /** Goes before its output. */
  preface?: string;
}

export interface RunningCommand {
  ended: Promise<Outcome>;
  /** What it has printed since the last call. */
  takeOutput: () => string;
  /** Ends it, and whatever it has left running in the background. */
  end: () => void;
}

/** Rumo's side of one command. It holds the limits, since nothing in the sandbox is trusted to. */
export class Command implements RunningCommand {
  readonly ended: Promise<Outcome>;
  readonly #output: Output;
  readonly #kill: () => void;
  readonly #hosts = { reached: new Set<string>(), refused: new Set<string>() };
  #resolve: (exitCode: number | null) => void = () => {};
  #printed = 0;
  #wasEnded = false;
  #isRunning = true;

  constructor(kill: () => void, { timeoutSeconds, signal, logFile, preface }: CommandOptions) {
    this.#kill = kill;
    this.#output = new Output(logFile);
    if (preface) this.#output.add(preface);
    const timer =
      timeoutSeconds &&
      setTimeout(
        () => this.#cutOff(`\n[Ended by Rumo after ${timeoutSeconds} seconds.]`),
        timeoutSeconds * 1000,
      );
    const listening = signal && addAbortListener(signal, this.end);
    this.ended = new Promise<number | null>((resolve) => (this.#resolve = resolve)).then(
      async (exitCode) => {
        clearTimeout(timer);
        listening?.[Symbol.dispose]();
        const output = await this.#output.finish();
        signal?.throwIfAborted();
        const { reached, refused } = this.#hosts;
        return { exitCode, output, reachedHosts: [...reached], refusedHosts: [...refused] };
      },
    );
    // Nobody may be waiting for a command that runs in the background.
    this.ended.catch(() => {});
  }

  get isRunning(): boolean {
    return this.#isRunning;
  }

  readonly takeOutput = (): string => this.#output.takeUnread();

  readonly end = (): void => this.#cutOff('');

  print(text: string): void {
    if (this.#wasEnded) return;
    this.#output.add(text.slice(0, maxOutputCharacters - this.#printed));
    this.#printed += text.length;
    if (this.#printed > maxOutputCharacters)
      this.#cutOff('\n[Ended by Rumo: it printed too much.]');
  }

  recordHost(host: string, isAllowed: boolean): void {
    const hosts = isAllowed ? this.#hosts.reached : this.#hosts.refused;
    if (this.#isRunning && hosts.size < maxRecordedHosts) hosts.add(host);
  }

  finish(exitCode: number | null): void {
    this.#isRunning = false;
    this.#resolve(this.#wasEnded ? null : exitCode);
  }

  #cutOff(notice: string): void {
    if (this.#wasEnded) return;
    this.#wasEnded = true;
    this.#output.add(notice);
    this.#kill();
  }
}
