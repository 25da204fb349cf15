import {
  type ApiClient,
  isProblem,
  limits,
  type PreviewProgress,
  toStorable,
} from '@rumo/contract';
import pLimit from 'p-limit';
import { startHeartbeat } from '../runs/heartbeat.ts';

/** Keeps a preview's lease, and with each beat tells the API what has changed. */
export class PreviewReporter {
  readonly #api: ApiClient;
  readonly #fencingToken: string;
  readonly #ended = new AbortController();
  readonly #inOrder = pLimit(1);
  readonly #stopHeartbeat = startHeartbeat(() => this.#send());
  #progress: PreviewProgress = { status: 'preparing', commit: null, log: '', sharedPort: null };
  #sent: PreviewProgress | undefined;

  constructor(api: ApiClient, fencingToken: string) {
    this.#api = api;
    this.#fencingToken = fencingToken;
  }

  /** Aborts when the API says that the preview has ended. */
  get ended(): AbortSignal {
    return this.#ended.signal;
  }

  print(text: string): void {
    if (text === '') return;
    const log = toStorable((this.#progress.log + text).slice(-limits.previewLogCharacters));
    this.#progress = { ...this.#progress, log };
  }

  /** What cannot be sent now goes with the next beat. */
  update(news: Partial<PreviewProgress>): Promise<void> {
    this.#progress = { ...this.#progress, ...news };
    return this.#send();
  }

  end(status: PreviewProgress['status']): Promise<void> {
    this.#stopHeartbeat();
    return this.update({ status });
  }

  #send(): Promise<void> {
    return this.#inOrder(async () => {
      const progress = this.#progress;
      const body = progress === this.#sent ? {} : { progress };
      try {
        await this.#api('reportPreview', { fencingToken: this.#fencingToken, body });
        this.#sent = progress;
      } catch (error) {
        if (isProblem(error, 'stale_run')) this.#ended.abort();
      }
    });
  }
}
