import { isAttachmentPath, isProblem } from '@rumo/contract';
import { Tooltip } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { fileQuery } from '../../../api/file-query.ts';
import { useText } from '../../../locales/use-text.ts';
import { type Citation, searchFor } from '../../../navigation/citation-search.ts';
import { useThreadFacts } from '../transcript/thread-context.ts';
import styles from './Citation.module.css';
import { linesOf, looksLikeFile } from './citation.ts';
import { Code, languageOf } from './Code.tsx';

const linesAround = 2;
const mostLines = 14;

function CitedLines({
  path,
  lines,
  citation,
}: {
  path: string;
  lines: string[];
  citation: Citation;
}): ReactNode {
  const { line = 1, endLine = line } = citation;
  const first = Math.max(1, line - linesAround);
  const shown = lines.slice(first - 1, Math.max(line, endLine) + linesAround).slice(0, mostLines);
  const isCited = (number: number): boolean => number >= line && number <= endLine;
  return (
    <div className={styles.lines}>
      <pre aria-hidden>
        {shown.map((_, index) => (
          <span key={index} data-cited={isCited(first + index) || undefined}>
            {first + index}
          </span>
        ))}
      </pre>
      <pre>
        <Code code={shown.join('\n')} language={languageOf(path)} />
      </pre>
    </div>
  );
}

function Missing({ reason, children }: { reason: string; children: ReactNode }): ReactNode {
  return (
    <span className={styles.missing}>
      <s>{children}</s> <small>({reason})</small>
    </span>
  );
}

/** It is a link only once the commit is known to hold the file and the line. The file is then at hand for a look. */
export function CitationLink({
  citation,
  children,
}: {
  citation: Citation;
  children: ReactNode;
}): ReactNode {
  const text = useText().file;
  const [search] = useSearchParams();
  const { projectId } = useThreadFacts().session;
  const { data: file, error } = useQuery({
    ...fileQuery(projectId, citation),
    enabled: !isAttachmentPath(citation.path),
    staleTime: 'static',
    retryOnMount: false,
  });
  const link = <Link to={searchFor(citation, search)}>{children}</Link>;
  if (isProblem(error, 'file_unreadable')) return link;
  // What could as well be a word or a host is no false citation.
  if (isProblem(error, 'not_found') && looksLikeFile(citation.path))
    return <Missing reason={text.noSuchFile}>{children}</Missing>;
  if (!file) return children;
  if (citation.line === undefined) return link;

  const lines = linesOf(file.text);
  if (citation.line > lines.length)
    return <Missing reason={text.noSuchLines(lines.length)}>{children}</Missing>;
  return (
    <Tooltip content={<CitedLines path={file.path} lines={lines} citation={citation} />}>
      {link}
    </Tooltip>
  );
}
