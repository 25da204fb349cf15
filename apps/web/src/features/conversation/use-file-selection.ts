import type { FileMention } from '@rumo/contract';
import { type KeyboardEvent, type RefObject, useEffect, useState } from 'react';

export type LineSpan = NonNullable<FileMention['lines']>;

const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

function findSelectedLines(code: HTMLElement): LineSpan | undefined {
  const selection = getSelection();
  const range = selection && !selection.isCollapsed && selection.getRangeAt(0);
  if (!range || !code.contains(range.commonAncestorContainer)) return undefined;
  const before = new Range();
  before.setStart(code, 0);
  before.setEnd(range.startContainer, range.startOffset);
  const first = before.toString().split('\n').length;
  // A triple click selects up to the start of the next line.
  return { first, last: first + range.toString().replace(/\n$/, '').split('\n').length - 1 };
}

/** The lines of a file that are marked: the cited ones, until the person selects text or uses Shift and an arrow. */
export function useFileSelection(
  code: RefObject<HTMLElement | null>,
  { cited, count }: { cited: LineSpan | undefined; count: number },
): { lines: LineSpan | undefined; onKeyDown: (event: KeyboardEvent) => void } {
  const [lines, setLines] = useState(cited);
  useEffect(() => {
    function notice(): void {
      const selected = code.current && findSelectedLines(code.current);
      if (selected) setLines(selected);
    }
    document.addEventListener('selectionchange', notice);
    return () => document.removeEventListener('selectionchange', notice);
  }, [code]);

  function onKeyDown(event: KeyboardEvent): void {
    const step = steps[event.key];
    // The browser itself stretches a selection of text.
    if (!step || !event.shiftKey || getSelection()?.isCollapsed === false) return;
    event.preventDefault();
    const { first, last } = lines ?? { first: 1, last: 1 - step };
    const moved = Math.max(1, Math.min(count, last + step));
    setLines({ first: Math.min(first, moved), last: moved });
  }
  return { lines, onKeyDown };
}
