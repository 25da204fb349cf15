import type { Entry } from './fold-transcript.ts';
import { type Attempts, groupAttempts } from './group-attempts.ts';

function wordsOf({ type, payload }: Attempts['cause']): string {
  if (type === 'questions.answered')
    return payload.answers.map(({ question, answer }) => `${question}\n→ ${answer}`).join('\n\n');
  return type === 'message.sent' || type === 'ideation.started' ? (payload.text ?? '') : '';
}

/** What a person said to each turn that did not complete, by the turn's id, unless they have asked it again since. */
export function findUnanswered(entries: Entry[]): Map<string, string> {
  const lastTries = new Map(
    groupAttempts(entries).map(({ cause, latest }) => [wordsOf(cause), latest]),
  );
  return new Map(
    [...lastTries]
      .filter(
        ([words, { end }]) => words !== '' && end !== undefined && end.outcome !== 'completed',
      )
      .map(([words, { id }]) => [id, words]),
  );
}
