/** Bounds one statement's size, and how long the last in it waits. */
const maxItems = 64;

interface Waiting<Item, Result> {
  item: Item;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

/**
 * Does together whatever has come to wait while the last batch ran. Nothing waits for company, and
 * nothing joins a batch that has begun, so no result is older than the call that asked for it.
 */
export class Batcher<Item, Result> {
  readonly #run: (items: Item[]) => Promise<Result[]>;
  readonly #waiting: Waiting<Item, Result>[] = [];
  #isRunning = false;

  /** `run` gives one result for each item, in their order. */
  constructor(run: (items: Item[]) => Promise<Result[]>) {
    this.#run = run;
  }

  add(item: Item): Promise<Result> {
    // By then, the requests that another batch has just let through have all got here.
    if (!this.#isRunning) process.nextTick(() => void this.#drain());
    this.#isRunning = true;
    return new Promise((resolve, reject) => this.#waiting.push({ item, resolve, reject }));
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      const batch = this.#waiting.splice(0, maxItems);
      try {
        const results = await this.#run(batch.map(({ item }) => item));
        batch.forEach(({ resolve }, index) => resolve(results[index] as Result));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.#isRunning = false;
  }
}
