import { findPieces, piecesOf } from '@rumo/contract';
import { Fragment, type ReactNode } from 'react';

/** Text with what a query matched in it highlighted. */
export function Marked({ text, query }: { text: string; query: string }): ReactNode {
  const found = findPieces(text, piecesOf(query));
  return (
    <bdi>
      {found.map(({ start, end }, index) => (
        <Fragment key={start}>
          {text.slice(found[index - 1]?.end ?? 0, start)}
          <mark>{text.slice(start, end)}</mark>
        </Fragment>
      ))}
      {text.slice(found.at(-1)?.end ?? 0)}
    </bdi>
  );
}
