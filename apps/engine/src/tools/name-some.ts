import { excerpt } from '@rumo/contract';

const maxNamed = 5;

/** A line for a tool's result that names the first few of these paths, or no line if there are none. */
export function nameSome(what: string, paths: string[]): string[] {
  const more = paths.length > maxNamed ? `, and ${paths.length - maxNamed} more` : '';
  const names = excerpt(paths.slice(0, maxNamed).join(', '), 500);
  return paths.length > 0 ? [`[${what}: ${names}${more}]`] : [];
}
