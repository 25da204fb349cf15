import { memo, type ReactNode } from 'react';
import type { Token } from '../../../components/code/highlight-worker.ts';
import { Tokens } from '../../../components/code/Tokens.tsx';
import { useText } from '../../../locales/use-text.ts';
import { keyOf } from './line-range.ts';
import styles from './Lines.module.css';
import { cutTokens, type Words } from './pair-lines.ts';
import type { DiffLine } from './parse-patch.ts';
import { positionOf } from './place-comments.ts';

const marks = { added: '+', removed: '−', kept: ' ' };

interface LineViewProps {
  line: DiffLine;
  /** Side by side, the side that it is drawn on. */
  column?: 'old' | 'new';
  tokens?: Token[];
  words?: Words;
  /** What choosing it leads to, if it can be chosen. */
  action: 'comment' | 'ask' | null;
  /** The arrow keys reach the other lines. */
  isTabStop: boolean;
  isSelected: boolean;
}

export const LineView = memo(function LineView({
  line,
  column,
  tokens = [],
  words = [],
  action,
  isTabStop,
  isSelected,
}: LineViewProps): ReactNode {
  const { review: text, file } = useText();
  const number = positionOf(line).line;
  const isCopy = column === 'old' && line.kind === 'kept';
  const key = isCopy ? undefined : keyOf(line);
  const numbers = (
    <>
      {column !== 'new' && <span>{line.old}</span>}
      {column !== 'old' && <span>{line.new}</span>}
      <span>{marks[line.kind]}</span>
    </>
  );
  return (
    <div
      className={styles.line}
      data-kind={line.kind}
      data-column={column}
      data-selected={isSelected || undefined}
    >
      {action && !isCopy ? (
        <button
          type="button"
          tabIndex={isTabStop ? 0 : -1}
          data-line={key}
          className={styles.numbers}
          aria-label={
            action === 'ask' ? file.selectLine(number) : text.commentOn(number, line.kind)
          }
        >
          {numbers}
        </button>
      ) : (
        <span tabIndex={-1} data-line={key} className={styles.numbers}>
          {numbers}
        </span>
      )}
      <code>
        {cutTokens(tokens, words).map((piece, index) =>
          index % 2 === 0 ? (
            <Tokens key={index} tokens={piece} />
          ) : (
            <mark key={index}>{piece.map((token) => token.text).join('')}</mark>
          ),
        )}
        {line.kind !== 'kept' && line.text.endsWith('\r') && (
          <span className={styles.note}> {text.carriageReturn}</span>
        )}
        {line.lacksNewline && <span className={styles.note}> {text.noNewline}</span>}
      </code>
    </div>
  );
});
