import { useMemo, useState } from 'react';
import { useSignedIn } from './use-signed-in.ts';

/** A person's text that outlasts a reload, a visit elsewhere or being signed out, for as long as the tab is open. */
export function useSavedText(name: string): [string, (text: string) => void] {
  const key = `${useSignedIn().me.id} ${name}`;
  const [text, setText] = useState(() => sessionStorage.getItem(key) ?? '');
  // It is stored at once and not in an effect, because sending a text can remove its field before it is cleared.
  function save(next: string): void {
    setText(next);
    sessionStorage.removeItem(key);
    try {
      if (next) sessionStorage.setItem(key, next);
    } catch {
      // Storage is full. The text is still in the field, where the person can cut it down.
    }
  }
  return [text, save];
}

/** The same for anything that JSON can hold. `null` is nothing saved. */
export function useSavedValue<Value>(key: string): [Value | null, (value: Value | null) => void] {
  const [text, setText] = useSavedText(key);
  const value = useMemo(() => (text === '' ? null : (JSON.parse(text) as Value)), [text]);
  return [value, (next) => setText(next === null ? '' : JSON.stringify(next))];
}
