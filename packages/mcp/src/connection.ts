import { addAbortListener } from 'node:events';
import { Client, ProtocolError, SdkHttpError } from '@modelcontextprotocol/client';
import { excerpt, limits, type OpenMcpServer } from '@rumo/contract';
import type { Link, LinkWatcher } from './link.ts';
import { reachAddress } from './reach-address.ts';
import { withoutSecrets } from './secrets.ts';
import { ServerFailure } from './server-failure.ts';
import { type Host, startProgram } from './start-program.ts';

export type Destination = Pick<OpenMcpServer, 'command' | 'args' | 'url' | 'secrets'>;

export interface Patience {
  /** For one request, with the time that the server takes to start. */
  seconds: number;
  signal: AbortSignal;
}

/** The library has a limit of its own, which must not come first. */
const unhurried = { timeout: 24 * 60 * 60_000 };
const detailCharacters = 2000;

function toFailure(error: unknown): ServerFailure {
  if (error instanceof ServerFailure) return error;
  const status = error instanceof SdkHttpError ? `HTTP ${error.status}. ` : '';
  return new ServerFailure('refused', status + (error instanceof Error ? error.message : ''));
}

/** One run of a server, or one session with it. The first thing that goes wrong ends it. */
export class Connection {
  readonly #destination: Destination;
  readonly #client = new Client({ name: 'rumo', version: '1' });
  readonly #link: Promise<Link>;
  readonly #ready: Promise<void>;
  /** Rejects with the first thing that goes wrong. */
  readonly #failed: Promise<never>;
  #reject: (failure: ServerFailure) => void = () => {};
  #ended: Promise<void> | undefined;
  #bytesSinceAsked = 0;

  constructor(destination: Destination, host: Host) {
    const { command, args, url, secrets } = destination;
    const watcher: LinkWatcher = {
      onFailure: (failure) => void this.end(failure),
      onBytes: (count) => {
        this.#bytesSinceAsked += count;
        if (this.#bytesSinceAsked > limits.mcpAnswerBytes)
          void this.end(new ServerFailure('flooded'));
      },
    };
    this.#destination = destination;
    this.#failed = new Promise((_resolve, reject) => (this.#reject = reject));
    this.#failed.catch(() => {});
    this.#link =
      url === null
        ? startProgram({ command: command ?? '', args, secrets }, host, watcher)
        : Promise.resolve(reachAddress(url, secrets, watcher));
    this.#ready = this.#link.then(({ transport }) => this.#client.connect(transport, unhurried));
    this.#ready.catch((error: unknown) => this.end(toFailure(error)));
  }

  get isOpen(): boolean {
    return this.#ended === undefined;
  }

  /** Throws a `ServerFailure`, or the reason of the signal. */
  async ask<Answer>(
    request: (client: Client, options: typeof unhurried) => Promise<Answer>,
    { seconds, signal }: Patience,
  ): Promise<Answer> {
    this.#bytesSinceAsked = 0;
    const timer = setTimeout(() => void this.end(new ServerFailure('hung')), seconds * 1000);
    const listening = addAbortListener(signal, () => void this.end());
    try {
      return await Promise.race([
        this.#failed,
        this.#ready.then(() => (this.isOpen ? request(this.#client, unhurried) : this.#failed)),
      ]);
    } catch (error) {
      const failure = toFailure(error);
      // A server that answers with an error of the protocol is still in good order.
      if (!(error instanceof ProtocolError)) await this.end(failure);
      signal.throwIfAborted();
      const detail = withoutSecrets(failure.detail, this.#destination.secrets);
      throw new ServerFailure(failure.code, excerpt(detail, detailCharacters));
    } finally {
      clearTimeout(timer);
      listening[Symbol.dispose]();
    }
  }

  /** Whoever is still waiting for an answer is given the reason. */
  end(reason = new ServerFailure('ended')): Promise<void> {
    this.#reject(reason);
    this.#ended ??= this.#link
      .then((link) => link.end())
      .then(() => this.#client.close())
      // A server that never started has nothing to end.
      .catch(() => {});
    return this.#ended;
  }
}
