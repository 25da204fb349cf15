import type { SearchResult } from '@rumo/contract';
import { paths } from '../../lib/paths.ts';

export function pathOfResult({ session, seq, taskNumber }: SearchResult): string {
  return seq === undefined ? paths.session(session.id) : paths.event(session.id, seq, taskNumber);
}
