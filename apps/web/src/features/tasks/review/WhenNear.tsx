import {
  type CSSProperties,
  type ReactNode,
  startTransition,
  useEffect,
  useRef,
  useState,
} from 'react';
import styles from './Lines.module.css';

interface WhenNearProps {
  /** About how many rows of code it is high. */
  rows: number;
  isNeeded: boolean;
  children: ReactNode;
}

/** Keeps room for its children, and draws them once they come near the screen. They then stay, where the browser's search finds them. */
export function WhenNear({ rows, isNeeded, children }: WhenNearProps): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  const [isDrawn, setDrawn] = useState(isNeeded);
  if (isNeeded && !isDrawn) setDrawn(true);

  useEffect(() => {
    if (isDrawn || !room.current) return undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some(({ isIntersecting }) => isIntersecting))
          startTransition(() => setDrawn(true));
      },
      // The margin counts only around the root, so that has to be what scrolls.
      { root: room.current.closest('[data-scrolls]'), rootMargin: '200% 0px' },
    );
    observer.observe(room.current);
    return () => observer.disconnect();
  }, [isDrawn]);

  return (
    <div
      ref={room}
      className={isDrawn ? undefined : styles.room}
      style={{ '--rows': rows } as CSSProperties}
    >
      {isDrawn && children}
    </div>
  );
}
