import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import type { AnyMessage, Stream } from '@agentclientprotocol/sdk';
import { excerpt, type FailureCode, FailureError, toStorable } from '@rumo/contract';
import type { LimitedProcess } from '@rumo/sandbox';
import type { Launch } from './launch.ts';
import { redactKey } from './redact-key.ts';

const keptStderr = 1500;
/** What it has written to stderr may be a moment behind. */
const stderrLagMs = 50;
/** The protocol's library prints every request that fails, with the error that Rumo is sent anyway. */
const requestDump = /^Error handling request \{$.*?^\}$/gms;
const maxLineBytes = 64 * 1024 * 1024;

function parseMessage(line: string): AnyMessage | null {
  try {
    const message: unknown = JSON.parse(line);
    return typeof message === 'object' && message !== null && 'jsonrpc' in message
      ? (message as AnyMessage)
      : null;
  } catch {
    return null;
  }
}

/** An agent's process as a stream of messages, watched for the ways in which it can go wrong. */
export class AgentProcess {
  readonly stream: Stream;
  /** Rejects with the first thing that goes wrong. */
  readonly fault: Promise<never>;
  readonly #process: LimitedProcess;
  readonly #closed: Promise<unknown>;
  readonly #apiKey: string;
  readonly #silence: NodeJS.Timeout;
  readonly #deadline: NodeJS.Timeout | undefined;
  #fail: (error: FailureError) => void = () => {};
  #stderr = '';
  #waits = 0;

  constructor(process: LimitedProcess, { silenceSeconds, deadlineSeconds, connection }: Launch) {
    const { stdin, stdout, stderr } = process.child;
    this.#process = process;
    this.#apiKey = connection.apiKey;
    this.fault = new Promise((_resolve, reject) => (this.#fail = reject));
    this.fault.catch(() => {});
    this.#closed = once(process.child, 'close').then(
      async ([code, signal]) => {
        await process.limiter?.ended;
        const notice = process.limiter?.notice;
        if (notice) return this.#fail(new FailureError('command_limit', notice));
        const how = String(signal ?? `exit code ${String(code)}`);
        this.#report('agent_crashed', `It ended with ${how}.`);
      },
      (error: unknown) => this.#report('agent_crashed', String(error)),
    );
    this.#silence = setTimeout(() => {
      if (this.#waits === 0)
        this.#report('agent_hung', `It said nothing for ${silenceSeconds} seconds.`);
    }, silenceSeconds * 1000);
    if (deadlineSeconds !== undefined) {
      const what = `The agent had no answer after ${deadlineSeconds} seconds. It may be retrying a server that is out of reach, or that refuses it.`;
      this.#deadline = setTimeout(() => this.#report('timed_out', what), deadlineSeconds * 1000);
    }

    stderr
      .setEncoding('utf8')
      .on('data', (text: string) => (this.#stderr = (this.#stderr + text).slice(-keptStderr * 2)));
    let unendedBytes = 0;
    stdout.on(
      'data',
      ({ length }: Buffer) =>
        (unendedBytes += length) > maxLineBytes &&
        this.#report('agent_invalid_output', 'It printed one endless line.'),
    );
    this.stream = {
      writable: new WritableStream({
        write: (message) => void stdin.write(`${JSON.stringify(message)}\n`),
      }),
      readable: new ReadableStream({
        start: (controller) => {
          createInterface({ input: stdout }).on('line', (line) => {
            unendedBytes = 0;
            this.#silence.refresh();
            const message = parseMessage(line);
            if (message) controller.enqueue(message);
            else if (line.trim())
              this.#report(
                'agent_invalid_output',
                `It printed: ${excerpt(redactKey(line, this.#apiKey), 300)}`,
              );
          });
        },
      }),
    };
  }

  /** A failure that says `what`, and shows the end of the agent's stderr. */
  async failure(
    code: FailureCode,
    what: string,
    { showsStderr = true } = {},
  ): Promise<FailureError> {
    await sleep(stderrLagMs);
    const stderr = showsStderr
      ? redactKey(stripVTControlCharacters(this.#stderr), this.#apiKey).replace(requestDump, '')
      : '';
    const said = toStorable(`${what}\n\n${stderr.trim().slice(-keptStderr)}`.trim());
    return new FailureError(code, redactKey(said, this.#apiKey));
  }

  /** While it waits for Rumo, its silence is no fault. */
  async whileWaiting<Result>(wait: Promise<Result>): Promise<Result> {
    this.#waits += 1;
    try {
      return await wait;
    } finally {
      this.#waits -= 1;
      this.#silence.refresh();
    }
  }

  /** Gives it a moment to store its session, then ends it. */
  async end(graceMs: number): Promise<void> {
    clearTimeout(this.#silence);
    clearTimeout(this.#deadline);
    this.#process.child.stdin.end();
    const timer = setTimeout(this.#process.end, graceMs);
    await this.#closed;
    clearTimeout(timer);
  }

  #report(code: FailureCode, what: string): void {
    void this.failure(code, what).then(this.#fail);
  }
}
