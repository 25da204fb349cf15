import { type Dispatch, type SetStateAction, useEffect, useMemo, useState } from 'react';
import { useSignedIn } from './use-signed-in.ts';

/** A person's text that outlasts a reload, a visit elsewhere or being signed out, for as long as the tab is open. */
export function useSavedText(name: string): [string, Dispatch<SetStateAction<string>>] {
  const key = `${useSignedIn().me.id} ${name}`;
  const [text, setText] = useState(() => sessionStorage.getItem(key) ?? '');
  useEffect(() => {
    sessionStorage.removeItem(key);
    try {
      if (text) sessionStorage.setItem(key, text);
    } catch {
      // Storage is full. The text is still in the field, where the person can cut it down.
    }
  }, [key, text]);
  return [text, setText];
}

/** The same for anything that JSON can hold. `null` is nothing saved. */
export function useSavedValue<Value>(key: string): [Value | null, (value: Value | null) => void] {
  const [text, setText] = useSavedText(key);
  const value = useMemo(() => (text === '' ? null : (JSON.parse(text) as Value)), [text]);
  return [value, (next) => setText(next === null ? '' : JSON.stringify(next))];
}
