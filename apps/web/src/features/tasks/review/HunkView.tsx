import type { ReactNode } from 'react';
import type { Token } from '../../../components/code/highlight-worker.ts';
import { Tokens } from '../../../components/code/Tokens.tsx';
import { useTokens } from '../../../components/code/use-tokens.ts';
import { useText } from '../../../locales/use-text.ts';
import { CommentField, type Comments } from './CommentField.tsx';
import type { DiffLine, Hunk } from './parse-patch.ts';
import { anchorOf, positionOf } from './place-comments.ts';
import styles from './Review.module.css';

/** Each side is highlighted as the text that it is. */
function useSide({ lines }: Hunk, side: 'old' | 'new', path: string): [DiffLine, Token[]][] {
  const own = lines.filter((line) => line[side] !== undefined);
  const code = own.map(({ text }) => text.replace(/\r$/, '')).join('\n');
  const tokens = useTokens(code, path.split(/[./]/).at(-1));
  return own.map((line, index) => [line, tokens[index] ?? []]);
}

const marks = { added: '+', removed: '−', kept: ' ' };

function LineView({
  path,
  hunk,
  line,
  tokens = [],
  comments,
}: {
  path: string;
  hunk: Hunk;
  line: DiffLine;
  tokens?: Token[];
  comments?: Comments;
}): ReactNode {
  const text = useText().review;
  const place = positionOf(line);
  const { all = [], onChange } = comments ?? {};
  const comment = all.find(
    (each) => each.path === path && each.side === place.side && each.line === place.line,
  );
  const numbers = (
    <>
      <span>{line.old}</span>
      <span>{line.new}</span>
      <span>{marks[line.kind]}</span>
    </>
  );
  return (
    <>
      <div className={styles.line} data-kind={line.kind}>
        {onChange ? (
          <button
            type="button"
            className={styles.numbers}
            aria-label={text.commentOn(place.line, line.kind)}
            onClick={() =>
              comment ?? onChange([...all, { path, ...anchorOf(hunk, line), text: '' }])
            }
          >
            {numbers}
          </button>
        ) : (
          <span className={styles.numbers}>{numbers}</span>
        )}
        <code>
          <Tokens tokens={tokens} />
          {line.kind !== 'kept' && line.text.endsWith('\r') && (
            <span className={styles.note}> {text.carriageReturn}</span>
          )}
          {line.lacksNewline && <span className={styles.note}> {text.noNewline}</span>}
        </code>
      </div>
      {comment && comments && <CommentField comment={comment} comments={comments} />}
    </>
  );
}

export function HunkView({
  path,
  hunk,
  comments,
}: {
  path: string;
  hunk: Hunk;
  comments?: Comments;
}): ReactNode {
  const tokens = new Map([...useSide(hunk, 'old', path), ...useSide(hunk, 'new', path)]);
  return (
    <>
      <code className={styles.hunk}>{hunk.header}</code>
      {hunk.lines.map((line, index) => (
        <LineView
          key={index}
          path={path}
          hunk={hunk}
          line={line}
          tokens={tokens.get(line)}
          comments={comments}
        />
      ))}
    </>
  );
}
