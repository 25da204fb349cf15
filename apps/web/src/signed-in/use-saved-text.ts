import { useMemo, useSyncExternalStore } from 'react';
import { useSignedIn } from './use-signed-in.ts';

/** A function is given what is saved at that moment, for a change that comes after a wait. */
type Save<Value> = (next: Value | ((current: Value) => Value)) => void;

const listeners = new Set<() => void>();
/** What storage had no room for. It stays in its field, where the person can cut it down. */
const unstored = new Map<string, string>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const read = (key: string): string => unstored.get(key) ?? sessionStorage.getItem(key) ?? '';
const parse = <Value>(text: string): Value | null =>
  text === '' ? null : (JSON.parse(text) as Value);

export function changeSavedText(
  userId: string,
  name: string,
  change: (current: string) => string,
): void {
  const key = `${userId} ${name}`;
  const next = change(read(key));
  sessionStorage.removeItem(key);
  unstored.delete(key);
  try {
    if (next) sessionStorage.setItem(key, next);
  } catch {
    unstored.set(key, next);
  }
  for (const listener of listeners) listener();
}

export function changeSavedValue<Value>(
  userId: string,
  name: string,
  change: (current: Value | null) => Value | null,
): void {
  changeSavedText(userId, name, (text) => {
    const next = change(parse<Value>(text));
    return next === null ? '' : JSON.stringify(next);
  });
}

/** A person's text that outlasts a reload, a visit elsewhere or being signed out, for as long as the tab is open. */
export function useSavedText(name: string): [string, Save<string>] {
  const { id } = useSignedIn().me;
  return [
    useSyncExternalStore(subscribe, () => read(`${id} ${name}`)),
    (next) => changeSavedText(id, name, typeof next === 'string' ? () => next : next),
  ];
}

/** The same for anything that JSON can hold. `null` is nothing saved. */
export function useSavedValue<Value>(name: string): [Value | null, Save<Value | null>] {
  const { id } = useSignedIn().me;
  const [text] = useSavedText(name);
  return [
    useMemo(() => parse<Value>(text), [text]),
    (next) => changeSavedValue<Value>(id, name, next instanceof Function ? next : () => next),
  ];
}
