import { type RefObject, useLayoutEffect, useRef, useState } from 'react';

const nearEndPx = 48;

/** Keeps a scroller at its end as it or its one child changes size, for as long as the reader is there. */
export function useFollowEnd(
  scroller: RefObject<HTMLElement | null>,
  { startsAtEnd = true, hasMore = false } = {},
): { isFollowing: boolean; jumpToEnd: () => void } {
  const [isFollowing, setFollowing] = useState(startsAtEnd);
  // The observer cannot wait for a render to hear of a change.
  const place = useRef({ isFollowing, top: 0 });

  function jumpToEnd(): void {
    setFollowing((place.current.isFollowing = true));
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }

  useLayoutEffect(() => {
    const element = scroller.current;
    // With more to load below, the end of the scroller is not the end to follow.
    if (!element || hasMore) return undefined;
    const isNearEnd = (): boolean =>
      element.scrollHeight - element.scrollTop - element.clientHeight < nearEndPx;
    const observer = new ResizeObserver(() => {
      if (place.current.isFollowing) element.scrollTop = element.scrollHeight;
      else if (isNearEnd()) setFollowing((place.current.isFollowing = true));
    });
    for (const box of [element, ...element.children]) observer.observe(box);

    function onScroll(this: HTMLElement): void {
      // Content can grow before the scroll event arrives, so only moving up counts as leaving.
      const isThere =
        isNearEnd() || (place.current.isFollowing && this.scrollTop >= place.current.top);
      place.current = { isFollowing: isThere, top: this.scrollTop };
      setFollowing(isThere);
    }
    // Whoever opens something is about to read it from its top.
    function onActivate({ target, key = 'Enter' }: Event & { key?: string }): void {
      const opens = target instanceof Element && target.closest('[aria-expanded=false]');
      if (opens && ['Enter', ' '].includes(key)) setFollowing((place.current.isFollowing = false));
    }
    const stop = new AbortController();
    const { signal } = stop;
    element.addEventListener('scroll', onScroll, { signal });
    for (const type of ['click', 'keydown'])
      element.addEventListener(type, onActivate, { signal, capture: true });
    return () => {
      observer.disconnect();
      stop.abort();
    };
  }, [scroller, hasMore]);

  return { isFollowing, jumpToEnd };
}
