import type { ChangedFile } from '@rumo/contract';
import { type ReactNode, use, useEffect, useEffectEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { ProblemNotice } from '../../../components/ProblemNotice.tsx';
import type { Gap, Span } from './add-context.ts';
import { AskContext } from './AskButton.tsx';
import type { Comments } from './CommentField.tsx';
import type { DiffSource } from './diff-source.ts';
import { GapRow } from './GapRow.tsx';
import { HunkView, type Needs } from './HunkView.tsx';
import { isInRange, keyOf, type LineRange } from './line-range.ts';
import styles from './Lines.module.css';
import type { DiffLine } from './parse-patch.ts';
import { anchorOf, isSamePlace } from './place-comments.ts';
import { useContextLines } from './use-context-lines.ts';
import { findLine, useLineSelection } from './use-line-selection.ts';

const partsAtOnce = 8;

interface FileLinesProps {
  file: ChangedFile;
  source: DiffSource;
  isSplit: boolean;
  /** All its rows are drawn at once. */
  isNeeded: boolean;
  comments?: Comments;
  /** Lines to scroll to and focus, after which it calls `onShown`. */
  target: LineRange | null;
  onShown: (wasFound: boolean) => void;
}

export function FileLines(props: FileLinesProps): ReactNode {
  const { file, source, isSplit, isNeeded, comments, target, onShown } = props;
  const { path } = file;
  const box = useRef<HTMLDivElement>(null);
  const [selection, setSelection] = useState<LineRange | null>(null);
  if (target && target !== selection) setSelection(target);
  const canAsk = use(AskContext) !== null;
  const [asked, setAsked] = useState<LineRange | null>(null);
  /** The line that takes the focus from a gap that has been opened whole. */
  const opened = useRef<string>(null);
  const needed = [...(comments?.all ?? []), ...(target ? [target] : [])]
    .filter(({ side }) => side === 'new')
    .map(({ line, startLine = line }) => ({ from: startLine, to: line }));
  const { parts, isLoading, error, retry, show } = useContextLines(file, source, needed);
  const lines = parts.flatMap((part) => ('lines' in part ? part.lines : []));
  const canChoose = ({ kind }: DiffLine): boolean =>
    comments ? !(source.isSinceReview && kind === 'removed') : canAsk;

  function comment(range: LineRange, replaces: LineRange | null): void {
    const { side, startLine } = range;
    const last = lines.find((line) => line[side] === range.line);
    if (!comments || !last) return;
    const [there, stretched] = [range, replaces].map(
      (each) => each && comments.all.find((other) => isSamePlace(other, { path, ...each })),
    );
    const others = comments.all.filter((each) => each !== there && each !== stretched);
    // A click on a commented line leaves its range alone.
    if (!there || startLine !== undefined || stretched)
      flushSync(() =>
        comments.onChange([
          ...others,
          {
            path,
            commit: source.commit,
            ...anchorOf(lines, last),
            startLine,
            startCode: startLine ? lines.find((line) => line[side] === startLine)?.text : undefined,
            text: [...new Set([stretched?.text, there?.text])].filter(Boolean).join('\n\n'),
          },
        ]),
      );
    // At once, or the first letters that are typed would be taken for shortcuts.
    box.current?.querySelector<HTMLElement>(`[data-comment="${keyOf(last)}"] textarea`)?.focus();
  }
  const handlers = useLineSelection({
    lines: lines.filter(canChoose),
    onSelect: setSelection,
    onChoose: comments ? comment : setAsked,
    onStretch: comments ? undefined : setAsked,
    onSelectText: canAsk ? setAsked : undefined,
  });

  const goToTarget = useEffectEvent((range: LineRange) => {
    const first = lines.find((line) => isInRange(line, range));
    const element = first && findLine(box.current, keyOf(first));
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block: 'center' });
    onShown(element !== undefined);
  });
  useEffect(() => {
    if (target && !isLoading) goToTarget(target);
  }, [target, isLoading]);
  useEffect(() => {
    if (!opened.current || isLoading) return;
    findLine(box.current, opened.current)?.focus({ preventScroll: true });
    opened.current = null;
  }, [parts, isLoading]);

  function open(gap: Gap, span: Span): void {
    if (span.from === gap.from && span.to === gap.to) opened.current = `new-${gap.from}`;
    show(span);
  }

  function needsOf({ isContext }: { isContext: boolean }, index: number): Needs {
    if (isContext) return 'start';
    if (isNeeded) return 'all';
    return index < partsAtOnce ? 'start' : 'nothing';
  }

  return (
    <div ref={box} className={styles.lines} {...handlers}>
      <ProblemNotice error={error} onRetry={retry} />
      {parts.map((part, index) =>
        'gap' in part ? (
          <GapRow key={part.key} gap={part.gap} onShow={(span) => open(part.gap, span)} />
        ) : (
          <HunkView
            key={part.key}
            lines={part.lines}
            needs={needsOf(part, index)}
            {...{ path, isSplit, selection, asked, comments, canChoose }}
          />
        ),
      )}
    </div>
  );
}
