import { useEffect, useEffectEvent } from 'react';

/** The keys that work anywhere on a page. `Mod` is Ctrl, or Command on Apple's keyboards. */
const pageShortcuts = { palette: ['Mod+K'], help: ['?', 'Mod+/'], rename: ['F2'] };

/** These work on a page that shows a diff. */
const fileShortcuts = { nextFile: ['j'], previousFile: ['k'], markViewed: ['v'], editFile: ['e'] };

export const diffShortcuts = {
  ...fileShortcuts,
  moveLine: ['↓', '↑'],
  selectLines: ['Shift+↓', 'Shift+↑'],
  comment: ['Enter'],
  saveEdit: ['Mod+S'],
};

const bound = { ...pageShortcuts, ...fileShortcuts };

/** Where a letter is text, or picks an item by its name. */
const takesLetters =
  'input:not([type=checkbox]), textarea, select, [contenteditable], [role=menu], [role=treegrid]';

/** Every shortcut outside a diff, with those that belong to a field or a dialog. */
export const shortcuts = {
  ...pageShortcuts,
  send: ['Enter'],
  newLine: ['Shift+Enter'],
  mentionSession: ['#'],
  mentionFile: ['@'],
  cancel: ['Esc'],
};

export function keysAsPrinted(keys: string): string {
  return keys.replace('Mod+', /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl+');
}

function keysOf({ key, code, ctrlKey, metaKey, altKey, target }: KeyboardEvent): string | null {
  // AltGr arrives as Ctrl+Alt, and is how some keyboards type `?`.
  if (metaKey || (ctrlKey && !altKey)) {
    // On a layout of another alphabet, a letter's place stands for it.
    return `Mod+${/^[ -~]$/.test(key) ? key.toUpperCase() : code.replace('Key', '')}`;
  }
  const isTyping = target instanceof Element && target.closest(takesLetters) !== null;
  return isTyping && key.length === 1 ? null : key;
}

export function useShortcut(name: keyof typeof bound, run: () => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    // Autofill sends events that have no key.
    if (!event.key || event.isComposing || !bound[name].includes(keysOf(event) ?? '')) return;
    event.preventDefault();
    // What is behind a dialog waits until it is closed.
    if (!document.querySelector('[role=dialog]')) run();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    // Captured, since React Aria's controls keep their key events to themselves.
    addEventListener('keydown', listener, true);
    return () => removeEventListener('keydown', listener, true);
  }, []);
}
