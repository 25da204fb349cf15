import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { z } from 'zod';
import { Command, type CommandOptions, type RunningCommand } from './command.ts';
import { watchdog } from './guarded-process.ts';
import type { LimitedProcess } from './launch.ts';

const shellProgram = existsSync('/bin/bash') ? '/bin/bash' : '/bin/sh';
/** The supervisor reads 64 kB at a time, and JSON writes a byte in six characters at most. */
const maxReportLength = 1_000_000;
/** If a command has not ended this long after it was told to, the whole sandbox is ended. */
const endingMs = 3000;

const report = z.union([
  z.object({ id: z.int(), text: z.string() }),
  z.object({ id: z.int(), exitCode: z.int().min(0).max(255) }),
]);
export type Report = z.infer<typeof report>;
export type StartOrder = { id: number; argv: string[]; env: Record<string, string> };
/** An order with only an id ends that command. */
export type Order = StartOrder | { id: number };

export interface Shell {
  start: (command: string, options: CommandOptions) => RunningCommand;
  /** It closes by itself if a command ends the sandbox or passes a limit. Then nothing more starts in it. */
  readonly isOpen: boolean;
  /** Once it has closed: the limit that was passed, if no command was running to be told of it. */
  readonly untoldLimit: string | undefined;
  /** Ends all that runs in it. */
  close: () => Promise<void>;
}

interface ShellOptions {
  env: Record<string, string>;
  /** Whether the system ends every command when the supervisor ends, as it does in a process namespace. */
  endsTogether: boolean;
  cleanUp: () => Promise<void>;
}

/** Runs commands through the supervisor. They can tamper with it, so all that it says is checked. */
export class SupervisedShell implements Shell {
  untoldLimit: string | undefined;
  readonly #supervisor: LimitedProcess;
  readonly #options: ShellOptions;
  readonly #commands: Command[] = [];
  readonly #closed: Promise<void>;
  #isOpen = true;
  #unfinishedLine = '';
  #lastWords = '';

  constructor(supervisor: LimitedProcess, options: ShellOptions) {
    this.#supervisor = supervisor;
    this.#options = options;
    const { child, limiter } = supervisor;
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#read(text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => this.#note(text));
    this.#closed = once(child, 'close')
      .catch((error: unknown) => this.#note(String(error)))
      .then(async () => {
        this.#isOpen = false;
        await limiter?.ended;
        this.untoldLimit = limiter?.notice;
        for (const command of this.#commands) if (command.isRunning) this.#abandon(command);
        return options.cleanUp();
      });
    this.#closed.catch(() => {});
  }

  get isOpen(): boolean {
    return this.#isOpen && this.#supervisor.limiter?.notice === undefined;
  }

  start(text: string, options: CommandOptions): RunningCommand {
    options.signal?.throwIfAborted();
    const id = this.#commands.length;
    const command = new Command(() => this.#end(id), options);
    this.#commands.push(command);
    const { env, endsTogether } = this.#options;
    const script = endsTogether ? 'exec "$@" 3<&-' : watchdog;
    const argv = ['/bin/sh', '-c', script, 'sh', shellProgram, '-c', text];
    if (this.isOpen) this.#send({ id, argv, env });
    else this.#abandon(command);
    return command;
  }

  close(): Promise<void> {
    this.#shutDown();
    for (const command of this.#commands) command.end();
    return this.#closed;
  }

  /** The proxy cannot tell which command is asking, so a host counts for each that is running. */
  recordHost(host: string, isAllowed: boolean): void {
    for (const command of this.#commands) command.recordHost(host, isAllowed);
  }

  #send(order: Order): void {
    this.#supervisor.child.stdin.write(`${JSON.stringify(order)}\n`);
  }

  #end(id: number): void {
    if (!this.#isOpen) return;
    this.#send({ id });
    setTimeout(() => this.#commands[id]?.isRunning && this.#shutDown(), endingMs).unref();
  }

  #read(text: string): void {
    const lines = (this.#unfinishedLine + text).split('\n');
    this.#unfinishedLine = lines.pop() ?? '';
    try {
      if (this.#unfinishedLine.length > maxReportLength) throw new RangeError('An endless line');
      for (const line of lines) {
        const message = report.parse(JSON.parse(line));
        const command = this.#commands[message.id];
        if ('text' in message) command?.print(message.text);
        else if (command) void this.#finish(command, message.exitCode);
      }
    } catch {
      this.#note('Something in it wrote to the channel that Rumo reads.');
      this.#shutDown();
    }
  }

  async #finish(command: Command, exitCode: number): Promise<void> {
    const { limiter } = this.#supervisor;
    await limiter?.checkAfter(exitCode);
    // Otherwise the sandbox is closing, and the command ends with it.
    if (limiter?.notice === undefined) command.finish(exitCode);
  }

  #note(text: string): void {
    this.#lastWords = (this.#lastWords + text).slice(-1000);
  }

  #abandon(command: Command): void {
    const why = this.#supervisor.limiter?.notice ?? `The sandbox has ended. ${this.#lastWords}`;
    this.untoldLimit = undefined;
    command.print(`\n[${why.trim()}]`);
    command.finish(null);
  }

  #shutDown(): void {
    this.#isOpen = false;
    this.#supervisor.end();
  }
}
