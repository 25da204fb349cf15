import { ApiError, type Problem } from '@rumo/contract';
import { api } from './api.ts';
import { Stored } from './stored.ts';
import { newIdempotencyKey } from './use-idempotency-key.ts';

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
/** Signed out, too many requests, or shutting down: it may well go later. */
const passingStatuses = [401, 429, 503];

/**
 * Messages on their way, kept in the browser until the server has them. Each keeps one idempotency
 * key, so it arrives once whichever tabs send it, and however often.
 */
export class Outbox {
  readonly unsent: Stored<Unsent[]>;
  #isSending = false;

  constructor(userId: string) {
    this.unsent = new Stored<Unsent[]>(`outbox ${userId}`, []);
  }

  add(message: Outgoing): void {
    const fresh = { key: newIdempotencyKey(), queuedAt: Date.now(), held: undefined };
    this.unsent.set([...this.unsent.get(), { ...message, ...fresh }]);
    void this.flush();
  }

  remove({ key }: Unsent): void {
    this.unsent.set(this.unsent.get().filter((each) => each.key !== key));
  }

  /** Sends what waits, in order, until Rumo does not answer. */
  async flush(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    try {
      for (let next = this.#next(); next; next = this.#next()) await this.#send(next);
    } catch {
      // It stays first in line for the next flush.
    }
    this.#isSending = false;
  }

  #next(): Unsent | undefined {
    return this.unsent.get().find(({ held }) => !held);
  }

  async #send(message: Unsent): Promise<void> {
    const { endpoint, params, body, key, queuedAt } = message;
    if (Date.now() - queuedAt > keyLifeMs) return this.#hold(message, 'too_old');
    try {
      const signal = AbortSignal.timeout(answerMs);
      await api(endpoint, { params, body, idempotencyKey: key, signal });
      return this.remove(message);
    } catch (error) {
      if (!(error instanceof ApiError) || passingStatuses.includes(error.problem.status))
        throw error;
      return this.#hold(message, error.problem);
    }
  }

  #hold({ key }: Unsent, held: Unsent['held']): void {
    this.unsent.set(this.unsent.get().map((each) => (each.key === key ? { ...each, held } : each)));
  }
}
