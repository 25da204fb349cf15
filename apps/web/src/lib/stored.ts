import { useSyncExternalStore } from 'react';

/** A value that this browser keeps, and that all its tabs see change. */
export class Stored<Value> {
  readonly #key: string;
  readonly #fallback: Value;
  readonly #listeners = new Set<() => void>();
  #parsed: { json: string; value: Value } | undefined;

  constructor(key: string, fallback: Value) {
    this.#key = key;
    this.#fallback = fallback;
  }

  readonly get = (): Value => {
    const json = localStorage.getItem(this.#key);
    if (json === null) return this.#fallback;
    if (this.#parsed?.json !== json) this.#parsed = { json, value: JSON.parse(json) as Value };
    return this.#parsed.value;
  };

  readonly set = (value: Value): void => {
    localStorage.setItem(this.#key, JSON.stringify(value));
    for (const listener of this.#listeners) listener();
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    const fromAnotherTab = ({ key }: StorageEvent): unknown => key === this.#key && listener();
    this.#listeners.add(listener);
    addEventListener('storage', fromAnotherTab);
    return () => {
      this.#listeners.delete(listener);
      removeEventListener('storage', fromAnotherTab);
    };
  };
}

export function useStored<Value>(stored: Pick<Stored<Value>, 'get' | 'subscribe'>): Value {
  return useSyncExternalStore(stored.subscribe, stored.get);
}
