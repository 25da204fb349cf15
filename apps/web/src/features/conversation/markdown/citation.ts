/** A place in the repository that a reply refers to. */
export interface Citation {
  path: string;
  line?: number;
  endLine?: number;
  commit?: string;
}

/** What may be a citation in running text. `parseCitation` decides. */
export const citationInText =
  /(?<![\p{L}\p{N}_@./:-])[\p{Script=Latin}\d_@./-]{1,300}:\d+(?:[-–]\d+)?/gu;

const place = /^([^:#?]+)(?:(?::|#L)(\d{1,7})(?:[-–]L?(\d{1,7})|:\d+)?)?$/;
const looksLikeFile = /\/.*\p{L}|\.\p{L}[\p{L}\d]*$|^\p{Lu}\p{L}+file$/u;
const looksLikeHost = /^\/\/|^[\w.-]+\.(com|org|net|io|dev|local)$/;

/** Reads `path`, `path:12`, `path:12-20`, `path:12:5` or `path#L12`. A time or a host and port is none. */
export function parseCitation(text: string): Citation | null {
  const [, path, line, endLine] = place.exec(text) ?? [];
  if (!path || !looksLikeFile.test(path) || looksLikeHost.test(path)) return null;
  return { path, line: Number(line) || undefined, endLine: Number(endLine) || undefined };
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
