import { ApiError, type Problem } from '@rumo/contract';
import type { LiveConnection } from '@rumo/live';
import pLimit from 'p-limit';
import { api } from '../api/client.ts';
import { newIdempotencyKey } from '../api/use-idempotency-key.ts';
import { StoredItems } from '../storage/stored-items.ts';

export interface Outgoing {
  endpoint: 'sendMessage' | 'startIdeation';
  params: { projectId: string; sessionId: string };
  body: { text: string; taskId?: string };
}

export interface Unsent extends Outgoing {
  key: string;
  queuedAt: number;
  /** Why it waits for the person to decide. */
  held?: Problem | 'too_old';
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
  readonly #userId: string;
  readonly #live: LiveConnection;
  readonly #flushes = pLimit(1);

  constructor(userId: string, live: LiveConnection) {
    this.unsent = new StoredItems(`outbox ${userId}`);
    this.#userId = userId;
    this.#live = live;
  }

  add(message: Outgoing): void {
    this.unsent.put({
      ...message,
      key: newIdempotencyKey(),
      queuedAt: Date.now(),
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
    } catch {
      // The message stays first in the queue for the next flush.
    }
  }

  #next(): Unsent | undefined {
    return this.unsent.get().find(({ held }) => !held);
  }

  /** Without the socket, a sent message would not show. And someone else may have signed in, in another tab. */
  async #maySend(): Promise<boolean> {
    if (!this.#live.isOpen) return false;
    return (await api('getMe', { signal: AbortSignal.timeout(answerMs) })).id === this.#userId;
  }

  async #send(message: Unsent): Promise<void> {
    const { endpoint, params, body, key, queuedAt } = message;
    if (Date.now() - queuedAt > keyLifeMs) return this.unsent.put({ ...message, held: 'too_old' });
    try {
      const signal = AbortSignal.timeout(answerMs);
      await api(endpoint, { params, body, idempotencyKey: `${endpoint}-${key}`, signal });
      return this.unsent.remove(message);
    } catch (error) {
      if (!(error instanceof ApiError) || passingStatuses.includes(error.problem.status))
        throw error;
      if (error.problem.code !== 'ideation_already_started')
        return this.unsent.put({ ...message, held: error.problem });
      return body.text.trim()
        ? this.unsent.put({ ...message, endpoint: 'sendMessage' })
        : this.unsent.remove(message);
    }
  }
}
