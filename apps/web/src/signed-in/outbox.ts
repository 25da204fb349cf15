import { ApiError, type Attachment, isProblem, type Problem } from '@rumo/contract';
import type { LiveConnection } from '@rumo/live';
import pLimit from 'p-limit';
import { api } from '../api/client.ts';
import { newIdempotencyKey } from '../api/use-idempotency-key.ts';
import { StoredItems } from '../storage/stored-items.ts';

export interface Outgoing {
  endpoint: 'sendMessage' | 'startIdeation';
  params: { projectId: string; sessionId: string };
  body: { text: string; ref?: string | null; taskId?: string; retriedTurnId?: string };
  attachments?: Attachment[];
}

export interface Unsent extends Outgoing {
  key: string;
  queuedAt: number;
  /** A request for it has gone out and has not been answered, so Rumo may have it already. */
  isOnItsWay?: boolean;
  /** Why it waits for the person to decide. */
  held?: Problem | 'too_old';
}

interface OutboxOptions {
  userId: string;
  live: LiveConnection;
  /** Called when the browser turns out not to be signed in as that person any more. */
  onSignInLost: () => void;
}

const answerMs = 15_000;
/** The server knows a key for 24 hours. After that, trying again could send a message twice. */
const keyLifeMs = 23 * 60 * 60_000;
/** Signed out, too many requests, or the database is away: it may well go later. */
const passingStatuses = [401, 429, 503];

/**
 * Messages on their way, kept in the browser until the server has them. Each keeps one idempotency
 * key, so it arrives once whichever tabs send it, and however often.
 */
export class Outbox {
  readonly unsent: StoredItems<Unsent>;
  readonly #options: OutboxOptions;
  readonly #flushes = pLimit(1);

  constructor(options: OutboxOptions) {
    this.unsent = new StoredItems(`outbox ${options.userId}`);
    this.#options = options;
  }

  add(message: Outgoing): void {
    this.unsent.put({
      ...message,
      key: newIdempotencyKey(),
      queuedAt: Date.now(),
      isOnItsWay: false,
      held: undefined,
    });
    void this.flush();
  }

  /** Sends what waits, in order, until Rumo does not answer. */
  async flush(): Promise<void> {
    // A flush that has yet to start will send whatever this one would.
    if (this.#flushes.pendingCount === 0) await this.#flushes(() => this.#sendAll());
  }

  async #sendAll(): Promise<void> {
    try {
      while (this.#next() && (await this.#maySend())) {
        const next = this.#next();
        if (next) await this.#send(next);
      }
    } catch (error) {
      // The message stays first in the queue for the next flush.
      if (isProblem(error, 'unauthenticated')) this.#options.onSignInLost();
    }
  }

  #next(): Unsent | undefined {
    return this.unsent.get().find(({ held }) => !held);
  }

  /** Without the socket, a sent message would not show. And someone else may have signed in, in another tab. */
  async #maySend(): Promise<boolean> {
    const { userId, live, onSignInLost } = this.#options;
    if (!live.isOpen) return false;
    const me = await api('getMe', { signal: AbortSignal.timeout(answerMs) });
    if (me.id !== userId) onSignInLost();
    return me.id === userId;
  }

  async #send(message: Unsent): Promise<void> {
    const { endpoint, params, attachments = [], key, queuedAt } = message;
    const attachmentIds = attachments.length > 0 ? attachments.map(({ id }) => id) : undefined;
    const body = { ...message.body, attachmentIds };
    if (Date.now() - queuedAt > keyLifeMs) return this.#update({ ...message, held: 'too_old' });
    this.#update({ ...message, isOnItsWay: true });
    try {
      const signal = AbortSignal.timeout(answerMs);
      await api(endpoint, { params, body, idempotencyKey: `${endpoint}-${key}`, signal });
      return this.unsent.remove(message);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (passingStatuses.includes(error.problem.status)) {
        this.#update(message);
        throw error;
      }
      const refused = { ...message, isOnItsWay: false };
      if (error.problem.code !== 'ideation_already_started')
        return this.#update({ ...refused, held: error.problem });
      return body.text.trim() || attachmentIds
        ? this.#update({ ...refused, endpoint: 'sendMessage' })
        : this.unsent.remove(message);
    }
  }

  /** A message that the person has discarded meanwhile must not come back. */
  #update(message: Unsent): void {
    if (this.unsent.get().some(({ key }) => key === message.key)) this.unsent.put(message);
  }
}
