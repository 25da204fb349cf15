import type { ServerMessage, SessionEvent } from '@rumo/contract';
import type { WebSocket } from 'ws';

const maxUnreadBytes = 16 * 1024 * 1024;
const hintDelayMs = 100;

/** However many sockets an event goes to, or waits in, it is written and held once. */
const frames = new WeakMap<SessionEvent, Buffer>();

function frameOf(message: ServerMessage): Buffer | string {
  if (message.type !== 'event') return JSON.stringify(message);
  const frame = frames.get(message.event) ?? Buffer.from(JSON.stringify(message));
  frames.set(message.event, frame);
  return frame;
}

/** All that the server writes to one socket. */
export class Outbox {
  readonly #socket: WebSocket;
  readonly #hints = new Map<string, ServerMessage>();

  constructor(socket: WebSocket) {
    this.#socket = socket;
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  /** A client that has stopped reading is dropped, not buffered for. It resumes by `seq`. */
  send(message: ServerMessage, onSent?: () => void): void {
    if (this.#socket.bufferedAmount > maxUnreadBytes) this.#socket.terminate();
    this.#socket.send(frameOf(message), { binary: false }, onSent);
  }

  /** Resolves when the message has left, or never will, so that a long catch-up goes at the reader's pace. */
  sendPaced(message: ServerMessage): Promise<void> {
    return new Promise((resolve) => this.send(message, () => resolve()));
  }

  /** For messages that only say "look again". A burst of the same one is sent once. */
  hint(message: ServerMessage): void {
    if (this.#hints.size === 0) setTimeout(() => this.#flushHints(), hintDelayMs).unref();
    this.#hints.set(JSON.stringify(message), message);
  }

  #flushHints(): void {
    for (const message of this.#hints.values()) this.send(message);
    this.#hints.clear();
  }
}
