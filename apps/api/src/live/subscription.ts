import {
  draftOf,
  type Drafts,
  draftsAfterEvent,
  fragmentsBetween,
  limits,
  type SessionEvent,
} from '@rumo/contract';
import { listEvents } from '../events/list-events.ts';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import type { Outbox } from './outbox.ts';

/** One socket's place in one session's log. Its methods must be called one at a time. */
export class Subscription {
  readonly key: SessionKey;
  readonly #ctx: Context;
  readonly #outbox: Outbox;
  #seq: number;
  /** The drafts as the client has folded them from what it was sent. */
  #seenDrafts: Drafts = [];

  constructor(ctx: Context, outbox: Outbox, key: SessionKey, afterSeq: number) {
    this.#ctx = ctx;
    this.#outbox = outbox;
    this.key = key;
    this.#seq = afterSeq;
  }

  async start(): Promise<void> {
    const lastSeq = await this.#catchUp();
    this.#outbox.send({ type: 'subscribed', sessionId: this.key.sessionId, lastSeq });
    this.sendDrafts();
  }

  /** Commits can be announced out of order. A gap is filled from the log, and a repeat dropped. */
  async deliver(event: SessionEvent): Promise<void> {
    if (event.seq !== this.#seq + 1) return this.reach(event.seq);
    this.#advance(event);
    this.#outbox.send({ type: 'event', event });
    this.sendDrafts();
  }

  /** Sends from the log whatever the client lacks, if that is anything up to `seq`. */
  async reach(seq: number): Promise<void> {
    if (seq <= this.#seq) return;
    await this.#catchUp();
    this.sendDrafts();
  }

  sendDrafts(): void {
    const { sessionId } = this.key;
    const drafts = this.#ctx.drafts.get(sessionId) ?? [];
    for (const draft of drafts) {
      for (const fragment of fragmentsBetween(draftOf(this.#seenDrafts, draft.turnId), draft)) {
        this.#outbox.send({ type: 'fragment', sessionId, turnId: draft.turnId, ...fragment });
      }
    }
    this.#seenDrafts = drafts;
  }

  #advance(event: SessionEvent): void {
    this.#seq = event.seq;
    this.#seenDrafts = draftsAfterEvent(this.#seenDrafts, event);
  }

  async #catchUp(): Promise<number> {
    for (;;) {
      const query = { sessionId: this.key.sessionId, afterSeq: this.#seq, limit: limits.pageItems };
      const { items, lastSeq } = (await listEvents(this.#ctx, query)).parse();
      for (const event of items) {
        this.#advance(event);
        await this.#outbox.sendPaced({ type: 'event', event });
      }
      if (items.length < limits.pageItems || !this.#outbox.isOpen) return lastSeq;
    }
  }
}
