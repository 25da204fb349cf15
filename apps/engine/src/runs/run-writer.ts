import { randomUUID } from 'node:crypto';
import {
  type Allowance,
  type ApiClient,
  type Draft,
  draftAfterEvent,
  FailureError,
  fragmentsBetween,
  type JobResult,
  limits,
  type Run,
  type RunEvent,
  type SessionApproval,
  type SessionEvent,
  type StepEvent,
} from '@rumo/contract';
import pLimit from 'p-limit';

const fragmentEveryMs = 40;
/** Long enough for most reads and searches to return, and too short for a person to notice. */
const holdMs = 100;

/** Splits events into as few requests as the API's limits allow. */
function inRequests(events: StepEvent[]): StepEvent[][] {
  const requests: StepEvent[][] = [];
  let room = 0;
  for (const event of events) {
    const size = Buffer.byteLength(JSON.stringify(event)) + 1;
    if (size > room || requests.at(-1)?.length === limits.pageItems) {
      requests.push([]);
      room = limits.bodyBytes - 100;
    }
    requests.at(-1)?.push(event);
    room -= size;
  }
  return requests;
}

/** Throws if a cap forbids another call to the model. */
export function assertAllowed({ refusal }: Allowance): void {
  if (refusal) throw new FailureError(refusal.code, refusal.detail, refusal.cap);
}

/** Everything that a run says goes through here, so that it reaches the API in the order it was said. */
export class RunWriter {
  /** Is waited for before a tool's result is stored. */
  beforeResult: (() => Promise<void>) | undefined;
  readonly #api: ApiClient;
  readonly #run: Run;
  readonly #requests = pLimit(1);
  #unsent: StepEvent[] = [];
  #batches = 0;
  #holdTimer: NodeJS.Timeout | undefined;
  readonly #onStored = new WeakMap<StepEvent, (seq: number) => void>();
  /** Of a request that nobody waited for. Whoever writes next is told. */
  #fault: { error: unknown } | null = null;
  #shown: Draft | null = null;
  #toShow: Draft | null = null;
  #showTimer: NodeJS.Timeout | undefined;
  #shownAt = -Infinity;
  readonly #claimedAt = performance.now();

  constructor(api: ApiClient, run: Run) {
    this.#api = api;
    this.#run = run;
  }

  get #lease(): { params: { sessionId: string }; fencingToken: string } {
    return { params: { sessionId: this.#run.sessionId }, fencingToken: this.#run.fencingToken };
  }

  write(body: RunEvent): Promise<SessionEvent> {
    this.#sendUnsent();
    return this.#inOrder(async () => {
      await this.#before([body]);
      // A turn's end needs no key: once it is stored, the lease is gone.
      const idempotencyKey = body.type === 'turn.ended' ? undefined : randomUUID();
      const event = await this.#api('postRunEvent', { ...this.#lease, body, idempotencyKey });
      this.#shown = draftAfterEvent(this.#shown, event);
      return event;
    });
  }

  /** Writes events without waiting. They share a commit with whatever else is written in the same moment. */
  add(...events: StepEvent[]): void {
    if (this.#unsent.length === 0) setImmediate(() => this.#holdTimer || this.#sendUnsent());
    this.#unsent.push(...events);
  }

  /** The same, but it waits a moment for what follows, so that a call and its quick result share a commit. */
  hold(event: StepEvent, onStored?: (seq: number) => void): void {
    // Text that was still to be shown must not arrive after the event that replaces it.
    if (this.#toShow) this.#sendUnsent();
    if (onStored) this.#onStored.set(event, onStored);
    this.#unsent.push(event);
    this.#holdTimer ??= setTimeout(() => this.#sendUnsent(), holdMs);
  }

  /** Waits until these events, and all before them, are stored. */
  async store(...events: StepEvent[]): Promise<void> {
    const all = [...this.#takeUnsent(), ...events];
    this.#sendDraft();
    await this.#inOrder(() => this.#post(all, false));
  }

  /** Waits until all is stored, and learns in the same request whether the model may be asked again. */
  checkIn(): Promise<Allowance> {
    const events = this.#takeUnsent();
    return this.#inOrder(
      async () => (await this.#post(events, true)) ?? this.#api('getAllowance', this.#lease),
    );
  }

  /** The same before a turn's first step. What came with the claim will do, unless getting ready took a while. */
  async firstAllowance(): Promise<Allowance> {
    return performance.now() - this.#claimedAt < holdMs ? this.#run.allowance : this.checkIn();
  }

  /** Shows text that is still being written. Only the latest is sent, and a failure to send loses nothing. */
  show(text: Omit<Draft, 'turnId'>): void {
    this.#toShow = { ...text, turnId: this.#run.turnId };
    const pauseMs = Math.max(0, this.#shownAt + fragmentEveryMs - performance.now());
    this.#showTimer ??= setTimeout(() => this.#sendUnsent(), pauseMs);
  }

  renewLease(): Promise<void> {
    return this.#api('renewLease', { ...this.#lease, body: {} });
  }

  async assertAllowance(): Promise<void> {
    assertAllowed(await this.checkIn());
  }

  awaitApproval(
    approvalId: string,
    waitSeconds: number,
    signal?: AbortSignal,
  ): Promise<SessionApproval> {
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
    this.#sendUnsent();
    return this.#inOrder(() => this.#api('endJob', { ...this.#lease, body }));
  }

  async #post(all: StepEvent[], wantsAllowance: boolean): Promise<Allowance | undefined> {
    let allowance: Allowance | undefined;
    await this.#before(all);
    for (const events of inRequests(all)) {
      const withAllowance = wantsAllowance && events.at(-1) === all.at(-1);
      const stored = await this.#api('postStepEvents', {
        ...this.#lease,
        body: { events, withAllowance, batch: (this.#batches += 1) },
      });
      allowance = stored.allowance;
      for (const [index, event] of events.entries()) {
        this.#onStored.get(event)?.(stored.seqs[index] ?? 0);
        this.#shown = draftAfterEvent(this.#shown, { ...event, turnId: this.#run.turnId });
      }
    }
    return allowance;
  }

  async #before(events: RunEvent[]): Promise<void> {
    if (events.some(({ type }) => type === 'tool.returned')) await this.beforeResult?.();
  }

  #takeUnsent(): StepEvent[] {
    clearTimeout(this.#holdTimer);
    this.#holdTimer = undefined;
    return this.#unsent.splice(0);
  }

  #sendUnsent(): void {
    const events = this.#takeUnsent();
    if (events.length > 0) {
      void this.#requests(() =>
        this.#post(events, false).catch((error: unknown) => (this.#fault ??= { error })),
      );
    }
    this.#sendDraft();
  }

  #sendDraft(): void {
    const draft = this.#toShow;
    clearTimeout(this.#showTimer);
    [this.#toShow, this.#showTimer] = [null, undefined];
    if (!draft) return;
    this.#shownAt = performance.now();
    void this.#requests(async () => {
      try {
        for (const body of fragmentsBetween(this.#shown, draft))
          await this.#api('postFragment', { ...this.#lease, body });
        this.#shown = draft;
      } catch {
        this.#shown = null;
      }
    });
  }

  #inOrder<Result>(send: () => Promise<Result>): Promise<Result> {
    return this.#requests(() => {
      const fault = this.#fault;
      this.#fault = null;
      if (fault) throw fault.error;
      return send();
    });
  }
}
