import { type RefObject, useLayoutEffect, useRef } from 'react';

const nearEndPx = 48;

/**
 * Keeps a scroller at its end as its one child grows, for as long as the reader is there. When
 * `firstSeq` falls, earlier content has been added above, and the reader's place is kept.
 */
export function useFollowEnd(firstSeq: number | undefined): {
  scroller: RefObject<HTMLDivElement | null>;
  jumpToEnd: () => void;
} {
  const scroller = useRef<HTMLDivElement>(null);
  const place = useRef({ isFollowing: true, top: 0, height: 0, firstSeq });

  function jumpToEnd(): void {
    place.current.isFollowing = true;
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      if (place.current.isFollowing) element.scrollTop = element.scrollHeight;
      place.current.height = element.scrollHeight;
    });
    for (const box of [element, ...element.children]) observer.observe(box);

    function onScroll(this: HTMLElement): void {
      // Content can grow before the scroll event arrives, so only moving up counts as leaving.
      if (this.scrollHeight - this.scrollTop - this.clientHeight < nearEndPx)
        place.current.isFollowing = true;
      else if (this.scrollTop < place.current.top) place.current.isFollowing = false;
      place.current.top = this.scrollTop;
    }
    element.addEventListener('scroll', onScroll);
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', onScroll);
    };
  }, []);

  useLayoutEffect(() => {
    const { top, height, firstSeq: before = 0 } = place.current;
    place.current.firstSeq = firstSeq;
    if (firstSeq !== undefined && firstSeq < before)
      scroller.current?.scrollTo({ top: top + scroller.current.scrollHeight - height });
  }, [firstSeq]);

  return { scroller, jumpToEnd };
}
