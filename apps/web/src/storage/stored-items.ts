import { store } from './stored.ts';

/** A list that this browser keeps. Each item has a storage key of its own, so no tab's write can undo another's. */
export class StoredItems<Item extends { key: string; queuedAt: number }> {
  readonly #prefix: string;
  #parsed = { json: '', items: [] as Item[] };

  constructor(name: string) {
    this.#prefix = `${name} `;
  }

  /** Oldest first. */
  readonly get = (): Item[] => {
    const json = Object.keys(localStorage)
      .filter((key) => key.startsWith(this.#prefix))
      .flatMap((key) => localStorage.getItem(key) ?? [])
      .join();
    if (json !== this.#parsed.json) {
      const items = (JSON.parse(`[${json}]`) as Item[]).toSorted((a, b) => a.queuedAt - b.queuedAt);
      this.#parsed = { json, items };
    }
    return this.#parsed.items;
  };

  put(item: Item): void {
    store(this.#prefix + item.key, item);
  }

  remove({ key }: Item): void {
    store(this.#prefix + key, undefined);
  }
}
