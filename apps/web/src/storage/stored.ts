import { useSyncExternalStore } from 'react';

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

/** Writes or, with `undefined`, removes. The browser tells the other tabs, and this tells its own. */
export function store(key: string, value: unknown): void {
  if (value === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, JSON.stringify(value));
  for (const listener of listeners) listener();
}

/** A value that this browser keeps, and that all its tabs see change. */
export class Stored<Value> {
  readonly #key: string;
  readonly #fallback: Value;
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

  readonly set = (value: Value): void => store(this.#key, value);
}

/** `get` must give the same object for as long as what is stored stays the same. */
export function useStored<Value>({ get }: { get: () => Value }): Value {
  return useSyncExternalStore(subscribe, get);
}
