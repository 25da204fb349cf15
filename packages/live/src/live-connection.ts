import { type ClientMessage, livePath, type ServerMessage } from '@rumo/contract';

export type LiveMessage =
  | ServerMessage
  | { type: 'connected' }
  | { type: 'disconnected'; code: number };

/** What a browser's WebSocket and the `ws` package's have in common. */
export interface Socket {
  send(data: string): void;
  close(): void;
  addEventListener(type: 'open' | 'error', listener: () => void): void;
  addEventListener(type: 'close', listener: (event: { code: number }) => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
}

interface LiveOptions {
  /** The server's address, such as `http://localhost:4747`. */
  origin: string;
  /** Opens a socket that carries the caller's credential: a browser's cookie, or a token in a header. */
  openSocket: (url: string) => Socket;
}

const firstRetryMs = 250;
const longestRetryMs = 5000;
/** A dead connection can go unnoticed for minutes, as after sleep. One that is silent for a whole beat is given up. */
const beatMs = 10_000;
const noCloseFrame = 1006;

/** A client's one socket to Rumo. It reconnects by itself, and resumes each session from the last `seq` it saw. */
export class LiveConnection {
  readonly #listeners = new Set<(message: LiveMessage) => void>();
  readonly #seqs = new Map<string, number>();
  readonly #options: LiveOptions;
  /** It is set only while the socket is open. */
  #socket: Socket | null = null;
  #retryMs = firstRetryMs;
  /** Ends the current socket, or the wait for the next. */
  #cancel = (): void => {};

  constructor(options: LiveOptions) {
    this.#options = options;
  }

  /** Returns the function that disconnects for good. */
  connect(): () => void {
    this.#open();
    return () => this.#cancel();
  }

  get isOpen(): boolean {
    return this.#socket !== null;
  }

  listen(listener: (message: LiveMessage) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Has the listeners told of a session's events after `afterSeq`, until the returned function is called. */
  follow(sessionId: string, afterSeq: number): () => void {
    this.#seqs.set(sessionId, afterSeq);
    this.#send({ type: 'subscribe', sessionId, afterSeq });
    return () => {
      this.#seqs.delete(sessionId);
      this.#send({ type: 'unsubscribe', sessionId });
    };
  }

  #open(): void {
    const { origin, openSocket } = this.#options;
    const socket = openSocket(origin.replace('http', 'ws') + livePath);
    let hasSpoken = true;
    // A socket that was given up can still deliver events, long after another has replaced it.
    let isGivenUp = false;

    const giveUp = (): void => {
      isGivenUp = true;
      this.#socket = null;
      clearInterval(beat);
      socket.close();
    };
    const onLost = ({ code }: { code: number }): void => {
      if (isGivenUp) return;
      giveUp();
      const retry = setTimeout(() => this.#open(), this.#retryMs);
      this.#cancel = () => clearTimeout(retry);
      this.#retryMs = Math.min(this.#retryMs * 2, longestRetryMs);
      this.#tell({ type: 'disconnected', code });
    };
    const beat = setInterval(() => {
      if (!hasSpoken) return onLost({ code: noCloseFrame });
      hasSpoken = false;
      this.#send({ type: 'ping' });
    }, beatMs);
    this.#cancel = giveUp;

    socket.addEventListener('open', () => {
      if (isGivenUp) return;
      hasSpoken = true;
      this.#socket = socket;
      this.#retryMs = firstRetryMs;
      for (const [sessionId, afterSeq] of this.#seqs)
        this.#send({ type: 'subscribe', sessionId, afterSeq });
      this.#tell({ type: 'connected' });
    });
    socket.addEventListener('message', ({ data }) => {
      if (isGivenUp) return;
      hasSpoken = true;
      this.#receive(JSON.parse(String(data)) as ServerMessage);
    });
    socket.addEventListener('close', onLost);
    socket.addEventListener('error', () => onLost({ code: noCloseFrame }));
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'event') {
      const { sessionId, seq } = message.event;
      // Anything else is left over from a subscription that has since been replaced.
      if (this.#seqs.get(sessionId) !== seq - 1) return;
      this.#seqs.set(sessionId, seq);
    }
    this.#tell(message);
  }

  #tell(message: LiveMessage): void {
    for (const listener of this.#listeners) listener(message);
  }

  #send(message: ClientMessage): void {
    this.#socket?.send(JSON.stringify(message));
  }
}
