import { type ClientMessage, livePath, type ServerMessage } from '@rumo/contract';

export type LiveMessage =
  | ServerMessage
  | { type: 'connected' }
  | { type: 'disconnected'; code: number };

const firstRetryMs = 250;
const longestRetryMs = 5000;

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
    return () => {
      stop.abort();
      this.#socket?.close();
    };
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

  #open(signal: AbortSignal): void {
    if (signal.aborted) return;
    const socket = new WebSocket(location.origin.replace('http', 'ws') + livePath);
    this.#socket = socket;

    const onOpen = (): void => {
      this.#retryMs = firstRetryMs;
      for (const [sessionId, afterSeq] of this.#seqs)
        this.#send({ type: 'subscribe', sessionId, afterSeq });
      this.#tell({ type: 'connected' });
    };
    const onClose = ({ code }: CloseEvent): void => {
      this.#tell({ type: 'disconnected', code });
      setTimeout(() => this.#open(signal), this.#retryMs);
      this.#retryMs = Math.min(this.#retryMs * 2, longestRetryMs);
    };
    socket.addEventListener('open', onOpen, { signal });
    socket.addEventListener('close', onClose, { signal });
    socket.addEventListener(
      'message',
      ({ data }: MessageEvent<string>) => this.#receive(JSON.parse(data) as ServerMessage),
      { signal },
    );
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
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }
}
