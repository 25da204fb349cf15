import { setTimeout } from 'node:timers/promises';
import {
  type ApiClient,
  type Approval,
  type Draft,
  draftAfterEvent,
  FailureError,
  fragmentsBetween,
  type JobResult,
  type Run,
  type RunEvent,
  type SessionEvent,
} from '@rumo/contract';

const fragmentEveryMs = 40;

/** Everything that a run says goes through here, so that it reaches the API in the order it was said. */
export class RunWriter {
  readonly #api: ApiClient;
  readonly #run: Run;
  #last: Promise<unknown> = Promise.resolve();
  #shown: Draft | null = null;
  #toShow: Draft | null = null;

  constructor(api: ApiClient, run: Run) {
    this.#api = api;
    this.#run = run;
  }

  get #lease(): { params: { sessionId: string }; fencingToken: string } {
    return { params: { sessionId: this.#run.sessionId }, fencingToken: this.#run.fencingToken };
  }

  write(body: RunEvent): Promise<SessionEvent> {
    return this.#inOrder(async () => {
      const event = await this.#api('postRunEvent', { ...this.#lease, body });
      this.#shown = draftAfterEvent(this.#shown, event);
      return event;
    });
  }

  /** Shows text that is still being written. Only the latest is sent, and a failure to send loses nothing. */
  show(text: Omit<Draft, 'turnId'>): void {
    const isScheduled = this.#toShow !== null;
    this.#toShow = { ...text, turnId: this.#run.turnId };
    if (!isScheduled) this.#inOrder(() => this.#sendDraft()).catch(() => (this.#shown = null));
  }

  renewLease(): Promise<void> {
    return this.#api('renewLease', { ...this.#lease, body: {} });
  }

  /** Throws if a cap forbids another call to the model. */
  async assertAllowance(): Promise<void> {
    const { refusal } = await this.#api('getAllowance', this.#lease);
    if (refusal) throw new FailureError(refusal.code, refusal.detail);
  }

  awaitApproval(approvalId: string, waitSeconds: number, signal?: AbortSignal): Promise<Approval> {
    const { params, fencingToken } = this.#lease;
    return this.#api('awaitApproval', {
      params: { ...params, approvalId },
      query: { waitSeconds },
      fencingToken,
      signal,
    });
  }

  refreshIntegration(): Promise<{ commit: string }> {
    return this.#api('refreshIntegration', { ...this.#lease, body: {} });
  }

  endJob(body: JobResult): Promise<void> {
    return this.#api('endJob', { ...this.#lease, body });
  }

  async #sendDraft(): Promise<void> {
    const draft = this.#toShow;
    this.#toShow = null;
    if (!draft) return;
    for (const body of fragmentsBetween(this.#shown, draft))
      await this.#api('postFragment', { ...this.#lease, body });
    this.#shown = draft;
    await setTimeout(fragmentEveryMs);
  }

  #inOrder<Result>(send: () => Promise<Result>): Promise<Result> {
    const sent = this.#last.then(send, send);
    this.#last = sent;
    return sent;
  }
}
