import type { Subject } from '@rumo/contract';
import type { Turn } from './fold-transcript.ts';

/** What a turn was asked about, unless that is the base branch or a task. */
export function subjectOf({ cause }: Pick<Turn, 'cause'>): Subject | undefined {
  return cause && 'subject' in cause.payload ? cause.payload.subject : undefined;
}
