import { isAttachmentPath, isProblem, type RepositoryFile } from '@rumo/contract';
import { Tooltip } from '@rumo/ui';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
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
    <>
      <s>{children}</s> <small className={styles.note}>({reason})</small>
    </>
  );
}

function useCitedFile(citation: Citation, isWanted: boolean): UseQueryResult<RepositoryFile> {
  const { projectId } = useThreadFacts().session;
  return useQuery({
    ...fileQuery(projectId, citation),
    enabled: isWanted && !isAttachmentPath(citation.path),
    staleTime: 'static',
    retryOnMount: false,
  });
}

interface CitationLinkProps {
  citation: Citation;
  /** Where the change that the reply is about began. A file that the change deletes is still there. */
  baseCommit: string | undefined;
  children: ReactNode;
}

/** It is a link only once the commit is known to hold the file and the line. The file is then at hand for a look. */
export function CitationLink({
  citation: cited,
  baseCommit,
  children,
}: CitationLinkProps): ReactNode {
  const text = useText().file;
  const [search] = useSearchParams();
  const after = useCitedFile(cited, true);
  const isGone = baseCommit !== undefined && isProblem(after.error, 'not_found');
  const citation = isGone ? { ...cited, commit: baseCommit } : cited;
  const before = useCitedFile(citation, isGone);
  const { data: file, error } = isGone ? before : after;
  const link = <Link to={searchFor(citation, search)}>{children}</Link>;
  if (isProblem(error, 'file_unreadable')) return link;
  // What could as well be a word or a host is no false citation.
  if (isProblem(error, 'not_found') && looksLikeFile(citation.path))
    return <Missing reason={text.noSuchFile}>{children}</Missing>;
  if (!file) return children;
  const note = isGone && <small className={styles.note}> ({text.beforeChange})</small>;
  if (citation.line === undefined)
    return (
      <>
        {link}
        {note}
      </>
    );

  const lines = linesOf(file.text);
  if (Math.max(citation.line, citation.endLine ?? 0) > lines.length)
    return <Missing reason={text.noSuchLines(lines.length)}>{children}</Missing>;
  return (
    <>
      <Tooltip content={<CitedLines path={file.path} lines={lines} citation={citation} />}>
        {link}
      </Tooltip>
      {note}
    </>
  );
}
