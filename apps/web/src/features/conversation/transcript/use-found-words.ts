import { findPieces, piecesOf } from '@rumo/contract';
import { useCallback, useState } from 'react';

function rangesIn(element: HTMLElement, pieces: string[]): Range[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const ranges: Range[] = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const { start, end } of findPieces(node.nodeValue ?? '', pieces)) {
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, end);
      ranges.push(range);
    }
  }
  return ranges;
}

/** Highlights a search's words in the element given to `mark`, and says how far down it the first one is. */
export function useFoundWords(query: string): {
  mark: (element: HTMLElement | null) => void;
  depthPx: number;
} {
  const [depthPx, setDepthPx] = useState<number>();
  const mark = useCallback(
    (element: HTMLElement | null) => {
      if (!element || query === '') return undefined;
      const ranges = rangesIn(element, piecesOf(query));
      const { top } = element.getBoundingClientRect();
      const depth = (ranges[0]?.getBoundingClientRect().top ?? top) - top;
      setDepthPx((known) => known ?? depth);
      CSS.highlights.set('found', new Highlight(...ranges));
      return () => void CSS.highlights.delete('found');
    },
    [query],
  );
  return { mark, depthPx: depthPx ?? 0 };
}
