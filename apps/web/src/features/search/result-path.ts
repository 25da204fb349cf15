import type { SearchResult } from '@rumo/contract';
import { paths } from '../../navigation/paths.ts';

export function pathOfResult({ session, seq, taskNumber }: SearchResult, q: string): string {
  if (seq === undefined) return paths.session(session.id);
  return `${paths.event(session.id, seq, taskNumber)}&${new URLSearchParams({ q }).toString()}`;
}
