/** A place in the repository that a reply, or a review, refers to. */
export interface Citation {
  path: string;
  line?: number;
  endLine?: number;
  commit?: string;
}

export function withoutCitation(search: URLSearchParams): URLSearchParams {
  return new URLSearchParams(
    [...search].filter(([name]) => !['file', 'line', 'commit'].includes(name)),
  );
}

export function searchFor(
  { path, line, endLine, commit }: Citation,
  current?: URLSearchParams,
): string {
  const search = withoutCitation(new URLSearchParams(current));
  search.set('file', path);
  if (line) search.set('line', endLine ? `${line}-${endLine}` : String(line));
  if (commit) search.set('commit', commit);
  return `?${search.toString()}`;
}

export function citationInSearch(search: URLSearchParams): Citation | null {
  const path = search.get('file');
  const [line, endLine] = (search.get('line') ?? '')
    .split('-')
    .map((number) => Number(number) || undefined);
  return path ? { path, line, endLine, commit: search.get('commit') ?? undefined } : null;
}
