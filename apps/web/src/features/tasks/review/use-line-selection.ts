import { type DOMAttributes, type SyntheticEvent, useRef } from 'react';
import { keyOf, type LineRange, rangeBetween } from './line-range.ts';
import type { DiffLine } from './parse-patch.ts';

export function findLine(within: Element | null, key: string): HTMLElement | undefined {
  return within?.querySelector<HTMLElement>(`[data-line="${key}"]`) ?? undefined;
}

interface LineSelection {
  /** The lines that can be selected, in order. */
  lines: DiffLine[];
  onSelect: (range: LineRange | null) => void;
  /** `replaces` is the range that was chosen just before, when Shift and a click have stretched it. */
  onChoose: (range: LineRange, replaces: LineRange | null) => void;
  /** Shift and an arrow key have stretched the selection. */
  onStretch?: (range: LineRange) => void;
  /** The code itself has been selected as text, or with `null` no longer is. */
  onSelectText?: (range: LineRange | null) => void;
}

const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** Handlers for what holds a file's lines, with which a click, a drag or the keys choose some of them. */
export function useLineSelection({
  lines,
  onSelect,
  onChoose,
  onStretch,
  onSelectText,
}: LineSelection): DOMAttributes<HTMLElement> {
  /** Lines are held by their keys, since showing more context makes them anew. */
  const selecting = useRef<{ from: string; by: 'keys' | 'mouse' }>(null);
  const chosen = useRef<{ from: string; range: LineRange }>(null);
  const lineAt = (key?: string): DiffLine | undefined => lines.find((each) => keyOf(each) === key);
  const keyAt = ({ target }: SyntheticEvent): string | undefined =>
    target instanceof Element
      ? target.closest<HTMLElement>('[data-line]')?.dataset.line
      : undefined;
  const lineAround = (node: EventTarget | null | undefined): DiffLine | undefined => {
    const element = node instanceof Text ? node.parentElement : node;
    const row = element instanceof Element ? element.closest('[data-kind]') : null;
    return lineAt(row?.querySelector<HTMLElement>('[data-line]')?.dataset.line);
  };
  /** A drag often strays from the numbers onto the code beside them. */
  const lineUnder = ({ target }: SyntheticEvent): DiffLine | undefined => lineAround(target);

  function noticeText({ currentTarget }: SyntheticEvent): void {
    const { isCollapsed, anchorNode, focusNode } = getSelection() ?? {};
    const [from, to] = [anchorNode, focusNode].map((node) =>
      node && currentTarget.contains(node) ? lineAround(node) : undefined,
    );
    onSelectText?.(from && to && !isCollapsed ? rangeBetween(lines, from, to) : null);
  }

  function stop(): void {
    selecting.current = null;
    onSelect(null);
  }

  function choose(from: DiffLine, to: DiffLine, replaces: LineRange | null = null): void {
    const range = rangeBetween(lines, from, to);
    chosen.current = { from: keyOf(from), range };
    stop();
    onChoose(range, replaces);
  }

  return {
    onClick(event) {
      const line = lineAt(keyAt(event));
      if (!line) return;
      const started = lineAt(selecting.current?.from);
      const stretched = event.shiftKey && event.detail > 0 && lineAt(chosen.current?.from);
      if (stretched) choose(stretched, line, chosen.current?.range);
      else choose(started ?? line, line);
    },
    onMouseDown(event) {
      const from = keyAt(event);
      stop();
      if (from && event.button === 0) selecting.current = { from, by: 'mouse' };
    },
    onMouseOver(event) {
      if (selecting.current?.by !== 'mouse') return;
      const [from, to] = [lineAt(selecting.current.from), lineUnder(event)];
      // The button was let go outside the file.
      if (event.buttons === 0) stop();
      else if (from && to) onSelect(rangeBetween(lines, from, to));
    },
    onMouseUp(event) {
      if (!selecting.current && lineUnder(event)) noticeText(event);
      if (selecting.current?.by !== 'mouse') return;
      const [from, to] = [lineAt(selecting.current.from), lineUnder(event)];
      if (from && to && from !== to) choose(from, to);
    },
    onKeyDown(event) {
      const line = lineAt(keyAt(event));
      const step = steps[event.key];
      if (line && (event.key === 'Escape' || event.key === 'Tab')) stop();
      if (event.key === 'Escape') onSelectText?.(null);
      if (!line || !step) return;
      event.preventDefault();
      const next = lines[lines.indexOf(line) + step] ?? line;
      if (event.shiftKey) {
        if (selecting.current?.by !== 'keys') selecting.current = { from: keyOf(line), by: 'keys' };
        const range = rangeBetween(lines, lineAt(selecting.current.from) ?? line, next);
        onSelect(range);
        onStretch?.(range);
      } else stop();
      const element = findLine(event.currentTarget, keyOf(next));
      element?.focus({ preventScroll: true });
      element?.scrollIntoView({ block: 'nearest' });
    },
  };
}
