import { type Entry, findUnanswered, groupAttempts } from '@rumo/transcript';
import type { Question } from '../fork/fork-point.ts';

/** The words, the attachments and the subject of each turn that can be asked again, by the turn's id. */
export function findOpenQuestions(entries: Entry[]): Map<string, Question> {
  const unanswered = findUnanswered(entries);
  return new Map(
    groupAttempts(entries).flatMap(({ cause, latest }) => {
      const text = unanswered.get(latest.id);
      return text === undefined ? [] : [[latest.id, { ...cause.payload, text }]];
    }),
  );
}
