import type { ChangedFile } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { fileQuery } from '../../../api/file-query.ts';
import { addContext, type Part, type Span, splitLines } from './add-context.ts';
import { type DiffSource, isRegular } from './diff-source.ts';
import { parsePatch } from './parse-patch.ts';

const linesAround = 3;

interface ContextLines {
  parts: Part[];
  isLoading: boolean;
  error: Error | null;
  retry: () => unknown;
  show: (span: Span) => void;
}

/** A file's hunks, and as much around them as was asked for or is `needed`. The file itself is read only then. */
export function useContextLines(
  file: ChangedFile,
  source: DiffSource,
  needed: Span[],
): ContextLines {
  const { path, patch, oldMode, mode } = file;
  const hunks = useMemo(() => parsePatch(patch), [patch]);
  const hasContext = hunks.length > 0 && isRegular(oldMode) && isRegular(mode);
  const [asked, setAsked] = useState<Span[]>([]);

  const isInHunk = ({ from, to }: Span): boolean =>
    hunks.some(({ lines }) => [from, to].every((end) => lines.some((line) => line.new === end)));
  const isAsked = ({ from, to }: Span): boolean =>
    asked.some((span) => span.from <= from && span.to >= to);
  const missing = hasContext ? needed.filter((span) => !isAsked(span) && !isInHunk(span)) : [];
  // Once shown, lines stay, even when the comment that needed them is removed.
  if (missing.length > 0)
    setAsked([
      ...asked,
      ...missing.map(({ from, to }) => ({ from: from - linesAround, to: to + linesAround })),
    ]);

  const { data, error, isLoading, refetch } = useQuery({
    ...fileQuery(source.projectId, { path, commit: source.commit }),
    enabled: hasContext && asked.length > 0,
    staleTime: Infinity,
  });
  const parts = useMemo(
    () =>
      hasContext
        ? addContext(hunks, data && splitLines(data.text), asked)
        : hunks.map(({ lines }, index) => ({ key: `hunk ${index}`, lines, isContext: false })),
    [hasContext, hunks, data, asked],
  );
  return { parts, isLoading, error, retry: refetch, show: (span) => setAsked([...asked, span]) };
}
