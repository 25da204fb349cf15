import { Fragment, type ReactNode, useMemo } from 'react';
import type { Token } from '../../../components/code/highlight-worker.ts';
import { useTokens } from '../../../components/code/use-tokens.ts';
import { AskButton } from './AskButton.tsx';
import { CommentField, type Comments } from './CommentField.tsx';
import { isInRange, type LineRange } from './line-range.ts';
import styles from './Lines.module.css';
import { LineView } from './LineView.tsx';
import { pairLines, type Words } from './pair-lines.ts';
import type { DiffLine } from './parse-patch.ts';
import { WhenNear } from './WhenNear.tsx';

const rowsAtOnce = 60;

/** Each side is highlighted as the text that it is. */
function useSide(lines: DiffLine[], side: 'old' | 'new', path: string): Map<DiffLine, Token[]> {
  const own = useMemo(() => lines.filter((line) => line[side] !== undefined), [lines, side]);
  const code = own.map(({ text }) => text.replace(/\r$/, '')).join('\n');
  const tokens = useTokens(code, path.split(/[./]/).at(-1));
  return useMemo(
    () => new Map(own.map((line, index) => [line, tokens[index] ?? []])),
    [own, tokens],
  );
}

/** How much is drawn before it comes near the screen. */
export type Needs = 'all' | 'start' | 'nothing';

interface HunkViewProps {
  path: string;
  lines: DiffLine[];
  isSplit: boolean;
  needs: Needs;
  selection: LineRange | null;
  /** Lines that have been selected, to be asked about. */
  asked: LineRange | null;
  comments?: Comments;
  canChoose: (line: DiffLine) => boolean;
}

/** Lines that follow each other in the file, with the comments on them. */
export function HunkView(props: HunkViewProps): ReactNode {
  const { path, lines, isSplit, needs, selection, asked, comments, canChoose } = props;
  const tokens = { old: useSide(lines, 'old', path), new: useSide(lines, 'new', path) };
  const pairs = useMemo(() => pairLines(lines), [lines]);
  const words = useMemo(() => {
    const found = new Map<DiffLine | undefined, Words | undefined>();
    for (const pair of pairs) found.set(pair.old, pair.words?.old).set(pair.new, pair.words?.new);
    return found;
  }, [pairs]);
  const written = comments?.all ?? [];
  const isSelected = (line?: DiffLine): boolean =>
    line !== undefined && [selection, asked, ...written].some((range) => isInRange(line, range));
  const action = comments ? 'comment' : 'ask';
  const tabStop = lines.find(canChoose);

  const showLine = (line: DiffLine | undefined, column?: 'old' | 'new'): ReactNode =>
    line ? (
      <LineView
        line={line}
        column={column}
        tokens={tokens.new.get(line) ?? tokens.old.get(line)}
        words={words.get(line)}
        action={canChoose(line) ? action : null}
        isTabStop={line === tabStop}
        isSelected={isSelected(line)}
      />
    ) : (
      <div className={styles.blank} />
    );

  const showRow = (row: (DiffLine | undefined)[], index: number): ReactNode => (
    <Fragment key={index}>
      {isSplit ? (
        <div className={styles.pair}>
          {showLine(row[0], 'old')}
          {showLine(row[1], 'new')}
        </div>
      ) : (
        showLine(row[0])
      )}
      {asked && row.some((each) => each?.[asked.side] === asked.line) && (
        <div className={styles.asking}>
          <AskButton path={path} range={asked} />
        </div>
      )}
      {comments &&
        written
          .filter(({ side, line }) => row.some((each) => each?.[side] === line))
          .map((each) => <CommentField key={each.side} comment={each} comments={comments} />)}
    </Fragment>
  );

  const rows = isSplit ? pairs.map((pair) => [pair.old, pair.new]) : lines.map((line) => [line]);
  return Array.from({ length: Math.ceil(rows.length / rowsAtOnce) }, (_, index) => {
    const some = rows.slice(index * rowsAtOnce, (index + 1) * rowsAtOnce);
    const isNeeded =
      needs === 'all' || (needs === 'start' && index === 0) || some.flat().some(isSelected);
    return (
      <WhenNear key={index} rows={some.length} isNeeded={isNeeded}>
        {some.map(showRow)}
      </WhenNear>
    );
  });
}
