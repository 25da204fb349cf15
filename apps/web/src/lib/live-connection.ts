import { type ClientMessage, livePath, type ServerMessage } from '@rumo/contract';

export type LiveMessage =
  | ServerMessage
  | { type: 'connected' }
  | { type: 'disconnected'; code: number };

const firstRetryMs = 250;
const longestRetryMs = 5000;
/** A browser may take minutes to notice a dead connection, as after sleep. One that is silent for a whole beat is given up. */
const beatMs = 10_000;
const noCloseFrame = 1006;

/** The tab's one socket. It reconnects by itself, and resumes each session from the last `seq` it saw. */
export class LiveConnection {
  readonly #listeners = new Set<(message: LiveMessage) => void>();
  readonly #seqs = new Map<string, number>();
  #socket: WebSocket | null = null;
  #retryMs = firstRetryMs;

  /** Returns the function that disconnects for good. */
  connect(): () => void {
    const stop = new AbortController();
    this.#open(stop.signal);
    return () => stop.abort();
  }

  get isOpen(): boolean {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  listen(listener: (message: LiveMessage) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  follow(sessionId: string, afterSeq: number): () => void {
    this.#seqs.set(sessionId, afterSeq);
    this.#send({ type: 'subscribe', sessionId, afterSeq });
    return () => {
      this.#seqs.delete(sessionId);
      this.#send({ type: 'unsubscribe', sessionId });
    };
  }

  #open(stopped: AbortSignal): void {
    if (stopped.aborted) return;
    const socket = new WebSocket(location.origin.replace('http', 'ws') + livePath);
    this.#socket = socket;
    const ending = new AbortController();
    const { signal } = ending;
    let hasSpoken = true;

    const end = (): void => {
      ending.abort();
      clearInterval(beat);
      socket.close();
    };
    const onLost = ({ code }: { code: number }): void => {
      end();
      this.#tell({ type: 'disconnected', code });
      setTimeout(() => this.#open(stopped), this.#retryMs);
      this.#retryMs = Math.min(this.#retryMs * 2, longestRetryMs);
    };
    const beat = setInterval(() => {
      if (!hasSpoken) return onLost({ code: noCloseFrame });
      hasSpoken = false;
      this.#send({ type: 'ping' });
    }, beatMs);
    const onOpen = (): void => {
      hasSpoken = true;
      this.#retryMs = firstRetryMs;
      for (const [sessionId, afterSeq] of this.#seqs)
        this.#send({ type: 'subscribe', sessionId, afterSeq });
      this.#tell({ type: 'connected' });
    };
    const onMessage = ({ data }: MessageEvent<string>): void => {
      hasSpoken = true;
      this.#receive(JSON.parse(data) as ServerMessage);
    };
    stopped.addEventListener('abort', end, { signal });
    socket.addEventListener('open', onOpen, { signal });
    socket.addEventListener('close', onLost, { signal });
    socket.addEventListener('message', onMessage, { signal });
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
    if (this.isOpen) this.#socket?.send(JSON.stringify(message));
  }
}
