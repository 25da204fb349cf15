import { type ReactNode, startTransition, useEffect, useRef, useState } from 'react';

const rowHeightInRem = 1.5;

interface WhenNearProps {
  /** About how many rows of code it is high. */
  rows: number;
  isNeeded: boolean;
  children: ReactNode;
}

/**
 * Draws its children while they are near the screen, and otherwise only keeps room for them. Once they
 * have been needed or used they stay, with the focus and whatever context has been opened.
 */
export function WhenNear({ rows, isNeeded, children }: WhenNearProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [{ isNear, height }, setSeen] = useState({ isNear: false, height: 0 });
  const [stays, setStays] = useState(isNeeded);
  if (isNeeded && !stays) setStays(true);

  useEffect(() => {
    const element = box.current;
    if (stays || !element) return undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        const isIntersecting = entries.at(-1)?.isIntersecting ?? false;
        const drawnHeight = element.hasChildNodes() ? element.offsetHeight : undefined;
        startTransition(() =>
          setSeen((seen) =>
            seen.isNear === isIntersecting
              ? seen
              : { isNear: isIntersecting, height: drawnHeight ?? seen.height },
          ),
        );
      },
      // The margin counts only around the root, so that has to be what scrolls.
      { root: element.closest('[data-scrolls]'), rootMargin: '200% 0px' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [stays]);

  const isDrawn = stays || isNear;
  return (
    <div
      ref={box}
      style={isDrawn ? undefined : { height: height || `${rows * rowHeightInRem}rem` }}
      onFocusCapture={() => setStays(true)}
      onPointerDownCapture={() => setStays(true)}
    >
      {isDrawn && children}
    </div>
  );
}
