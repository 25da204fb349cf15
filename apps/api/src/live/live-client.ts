import { type ClientMessage, clientMessage, limits, signedOutCloseCode } from '@rumo/contract';
import pLimit from 'p-limit';
import type { WebSocket } from 'ws';
import { visibleProjects } from '../accounts/access.ts';
import type { Change } from '../platform/bus.ts';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { notFound, RumoError } from '../platform/errors.ts';
import { toProblem } from '../platform/http/to-problem.ts';
import { validate } from '../platform/http/validate.ts';
import { getSession } from '../sessions/get-session.ts';
import { attentionAfter } from './attention.ts';
import { Outbox } from './outbox.ts';
import { Subscription } from './subscription.ts';

/** Changes wait while a client catches up. One that has stopped reading would hold them all in memory. */
const maxWaitingSteps = 1000;
const reconnectCloseCode = 1012;

function parseMessage(text: string): ClientMessage {
  try {
    return validate(clientMessage, JSON.parse(text), 'message');
  } catch (error) {
    throw error instanceof SyntaxError
      ? new RumoError('malformed_json', 'Send each message as JSON.')
      : error;
  }
}

/**
 * One open socket. It handles its own messages and the server's changes strictly in turn, so nothing
 * that happened after a person lost access can be sent before that loss is known.
 */
export class LiveClient {
  readonly #ctx: Context;
  readonly #socket: WebSocket;
  readonly #outbox: Outbox;
  readonly #authenticate: () => Promise<Caller>;
  readonly #subscriptions = new Map<string, Subscription>();
  readonly #steps = pLimit(1);
  #caller: Caller;
  #projectIds = new Set<string>();

  constructor(
    ctx: Context,
    socket: WebSocket,
    caller: Caller,
    authenticate: () => Promise<Caller>,
  ) {
    this.#ctx = ctx;
    this.#socket = socket;
    this.#outbox = new Outbox(socket);
    this.#caller = caller;
    this.#authenticate = authenticate;
    this.recheckAccess();
  }

  recheckAccess(): void {
    this.#inTurn(() => this.#loadAccess());
  }

  get sessionIds(): string[] {
    return [...this.#subscriptions.keys()];
  }

  catchUp(lastSeqs: ReadonlyMap<string, number>): void {
    this.#inTurn(async () => {
      for (const [sessionId, subscription] of this.#subscriptions)
        await subscription.reach(lastSeqs.get(sessionId) ?? 0);
    });
  }

  receive(text: string): void {
    if (this.#steps.pendingCount >= maxWaitingSteps) return this.#socket.terminate();
    this.#inTurn(() => this.#obey(parseMessage(text)));
  }

  notify(change: Change): void {
    this.#inTurn(() => this.#relay(change));
  }

  #inTurn(step: () => Promise<void>): void {
    const isStalled =
      this.#steps.pendingCount >= maxWaitingSteps && this.#socket.bufferedAmount > 0;
    if (isStalled) return this.#socket.terminate();
    void this.#steps(async () => {
      try {
        if (this.#outbox.isOpen) await step();
      } catch (error) {
        this.#refuse(error);
      }
    });
  }

  #refuse(error: unknown, sessionId?: string): void {
    const { status, code, detail } = toProblem(error, this.#ctx.log);
    this.#outbox.send({ type: 'error', code, detail, sessionId });
    if (code === 'unauthenticated') this.#socket.close(signedOutCloseCode);
    // After a fault, what this client may see or has seen is in doubt. Reconnecting settles both.
    if (status >= 500) this.#socket.close(1011);
  }

  #sees(projectId: string): boolean {
    return this.#caller.admin || this.#projectIds.has(projectId);
  }

  async #loadAccess(): Promise<void> {
    const before = this.#projectIds;
    this.#caller = await this.#authenticate();
    const projects = await this.#ctx.db.project.findMany({
      where: visibleProjects(this.#caller),
      select: { id: true },
    });
    this.#projectIds = new Set(projects.map(({ id }) => id));

    for (const projectId of before) {
      if (!this.#projectIds.has(projectId))
        this.#outbox.hint({ type: 'project.changed', projectId });
    }
    for (const [sessionId, { key }] of this.#subscriptions) {
      if (this.#projectIds.has(key.projectId)) continue;
      this.#subscriptions.delete(sessionId);
      this.#refuse(notFound('session'), sessionId);
    }
  }

  async #obey(message: ClientMessage): Promise<void> {
    if (message.type === 'ping') return this.#outbox.send({ type: 'pong' });
    const { sessionId } = message;
    this.#subscriptions.delete(sessionId);
    if (message.type === 'unsubscribe') return;

    try {
      if (this.#subscriptions.size >= limits.subscriptionsPerSocket) {
        const detail = `A socket follows at most ${limits.subscriptionsPerSocket} sessions. Unsubscribe from one.`;
        throw new RumoError('invalid_request', detail);
      }
      const { projectId } = await getSession(this.#ctx, {
        id: sessionId,
        visibleTo: this.#caller,
      });
      const subscription = new Subscription(
        this.#ctx,
        this.#outbox,
        { projectId, sessionId },
        message.afterSeq,
      );
      await subscription.start();
      this.#subscriptions.set(sessionId, subscription);
    } catch (error) {
      this.#refuse(error, sessionId);
    }
  }

  async #relay(change: Change): Promise<void> {
    switch (change.type) {
      case 'event': {
        const { projectId, event } = change;
        if (!this.#sees(projectId)) return;
        this.#outbox.hint({ type: 'session.changed', projectId, sessionId: event.sessionId });
        await this.#subscriptions.get(event.sessionId)?.deliver(event);
        const attention = attentionAfter(projectId, event);
        if (attention) this.#outbox.hint(attention);
        return;
      }
      case 'fragment':
        return this.#subscriptions.get(change.sessionId)?.sendDrafts();
      case 'session.changed':
      case 'project.changed':
      case 'tasks.changed':
        if (this.#sees(change.projectId)) this.#outbox.hint(change);
        return;
      case 'connections.changed':
      case 'people.changed':
        return this.#outbox.hint(change);
      case 'marks.changed':
        if (change.userId === this.#caller.id) this.#outbox.hint({ type: change.type });
        return;
      case 'access.changed':
        if ((change.userId ?? this.#caller.id) === this.#caller.id) await this.#loadAccess();
        return;
      case 'clone.progress':
        if (change.userId === this.#caller.id)
          this.#outbox.send({ type: change.type, ...change.progress });
        return;
      case 'changes.missed':
        return this.#socket.close(reconnectCloseCode);
      case 'run.claimable':
      case 'preview.claimable':
    }
  }
}
