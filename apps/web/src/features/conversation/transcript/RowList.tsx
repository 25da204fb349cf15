import { indexOfEvent, type Row } from '@rumo/transcript';
import { Button } from '@rumo/ui';
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ChevronsDown, ChevronsUp } from 'lucide-react';
import {
  type ReactNode,
  type Ref,
  useCallback,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useText } from '../../../locales/use-text.ts';
import { LoadMore } from '../LoadMore.tsx';
import { useFollowEnd } from '../use-follow-end.ts';
import type { ReadingPosition } from '../use-reading-position.ts';
import type { Thread } from '../use-thread.ts';
import styles from './RowList.module.css';
import { RowView } from './RowView.tsx';
import { useFoundWords } from './use-found-words.ts';

const estimatedPx: Record<Row['type'], number> = {
  single: 76,
  start: 20,
  steps: 26,
  reply: 140,
  end: 34,
};
/** Room for a button that loads more. */
const marginPx = 56;
const loadsWithinPx = 600;

export interface RowListHandle {
  jumpToEnd: () => void;
}

export interface RowListProps {
  ref: Ref<RowListHandle>;
  rows: Row[];
  thread: Thread;
  /** The event to open at, in place of the end. */
  at: number | undefined;
  /** Given, `at` is where the reader left off, and not an event to point out. */
  resumed: ReadingPosition | undefined;
  /** Told where the reader is, or `undefined` while they follow the end. */
  onMove: (position: ReadingPosition | undefined) => void;
  /** The search that led there. */
  query: string;
  onJumpToLatest: () => void;
  /** Shown when there are no rows. */
  children: ReactNode;
}

/** Draws only the rows that are on screen, and the one that has the focus. */
export function RowList({
  ref,
  rows,
  thread: { earlier, later },
  at,
  resumed,
  onMove,
  query,
  onJumpToLatest,
  children,
}: RowListProps): ReactNode {
  const text = useText().conversation;
  const scroller = useRef<HTMLDivElement>(null);
  const [focusedKey, setFocusedKey] = useState<string>();
  const [firstIndex] = useState(() => (at ? indexOfEvent(rows, at) : rows.length));
  const [targetKey] = useState(resumed ? undefined : rows[firstIndex]?.key);
  const { mark, depthPx } = useFoundWords(query);
  const focusedIndex = rows.findIndex(({ key }) => key === focusedKey);

  // oxlint-disable-next-line react/incompatible-library -- It is not passed to anything memoised.
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index]?.key ?? index, [rows]),
    estimateSize: (index) => estimatedPx[rows[index]?.type ?? 'single'],
    rangeExtractor: useCallback(
      (range: Parameters<typeof defaultRangeExtractor>[0]) =>
        [...new Set([...defaultRangeExtractor(range), focusedIndex])]
          .filter((index) => index >= 0)
          .toSorted((a, b) => a - b),
      [focusedIndex],
    ),
    initialOffset: () =>
      rows.slice(0, firstIndex).reduce((top, { type }) => top + estimatedPx[type], 0),
    anchorTo: 'end',
    // Whether to stay at the end is for useFollowEnd to say.
    scrollEndThreshold: -1,
    overscan: 8,
    paddingStart: earlier ? marginPx : 16,
    paddingEnd: later ? marginPx : 8,
    scrollPaddingStart: resumed
      ? -resumed.offsetPx
      : 2 * marginPx - (depthPx > marginPx ? depthPx : 0),
  });
  const { isFollowing, jumpToEnd } = useFollowEnd(scroller, {
    startsAtEnd: !at,
    hasMore: later !== null,
  });
  useImperativeHandle(ref, () => ({ jumpToEnd }));
  useLayoutEffect(() => {
    if (at) virtualizer.scrollToIndex(firstIndex, { align: 'start' });
    else virtualizer.scrollToEnd();
  }, [virtualizer, at, firstIndex, depthPx]);

  // The virtualizer renders again when scrolling stops, so this sees where it ended.
  useEffect(() => {
    const top = virtualizer.scrollOffset ?? 0;
    const item = virtualizer
      .getVirtualItems()
      .find(({ index, end }) => end > top && rows[index]?.seq !== undefined);
    const seq = item && rows[item.index]?.seq;
    onMove(item && seq && !isFollowing ? { seq, offsetPx: top - item.start } : undefined);
  });

  function loadAhead(): void {
    if (!scroller.current) return;
    const { scrollTop, scrollHeight, clientHeight } = scroller.current;
    const isNearTop = scrollTop < loadsWithinPx && !isFollowing;
    const more = isNearTop
      ? earlier
      : scrollHeight - scrollTop - clientHeight < loadsWithinPx && later;
    if (more && !more.error) more.load();
  }
  // One scroll, as by the Home key, can both leave the end and reach the top.
  const onLeaveEnd = useEffectEvent(loadAhead);
  useEffect(() => {
    if (!isFollowing) onLeaveEnd();
  }, [isFollowing]);

  return (
    <div className={styles.frame}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- The key only scrolls. */}
      <div
        ref={scroller}
        role="log"
        aria-live="off"
        aria-label={text.transcript}
        tabIndex={0}
        className={styles.scroller}
        onScroll={loadAhead}
        onKeyDown={(event) => {
          if (event.key !== 'Home' || event.target !== event.currentTarget) return;
          // The browser's own glide is cut short when a row on the way is measured.
          event.preventDefault();
          event.currentTarget.scrollTo({ top: 0 });
        }}
      >
        <div className={styles.rows} style={{ minHeight: virtualizer.getTotalSize() }}>
          {earlier && <LoadMore more={earlier} icon={ChevronsUp} label={text.earlier} />}
          {rows.length === 0 && !earlier && children}
          {virtualizer.getVirtualItems().map(({ index, start }) => {
            const row = rows[index];
            return (
              row && (
                <div
                  key={row.key}
                  ref={virtualizer.measureElement}
                  data-index={index}
                  aria-current={row.key === targetKey ? 'location' : undefined}
                  className={styles.row}
                  style={{ top: start }}
                  onFocus={() => setFocusedKey(row.key)}
                >
                  <div ref={row.key === targetKey ? mark : undefined}>
                    <RowView row={row} />
                  </div>
                </div>
              )
            );
          })}
          {later && (
            <div className={styles.later}>
              <LoadMore more={later} icon={ChevronsDown} label={text.later} />
            </div>
          )}
        </div>
      </div>
      {!isFollowing && (
        <div className={styles.jump}>
          <Button icon={ArrowDown} onPress={onJumpToLatest}>
            {text.jumpToLatest}
          </Button>
        </div>
      )}
    </div>
  );
}
