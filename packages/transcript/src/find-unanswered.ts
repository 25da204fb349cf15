import type { Entry } from './fold-transcript.ts';
import { type Attempts, groupAttempts } from './group-attempts.ts';
import { writeAnswers } from './write-answers.ts';

/** A question that is only attachments has empty words. What no person said has none. */
function wordsOf({ type, payload }: Attempts['cause']): string | undefined {
  if (type === 'questions.answered') return writeAnswers(payload.answers) || undefined;
  if (type !== 'message.sent' && type !== 'ideation.started') return undefined;
  return payload.text ?? (payload.attachments ? '' : undefined);
}

/** What a person said to each turn that did not complete, by the turn's id, unless they have asked it again since. */
export function findUnanswered(entries: Entry[]): Map<string, string> {
  const unanswered = new Map<string, string>();
  for (const { cause, latest } of groupAttempts(entries)) {
    if (cause.type === 'message.sent' && cause.payload.retriedTurnId)
      unanswered.delete(cause.payload.retriedTurnId);
    const words = wordsOf(cause);
    if (words !== undefined && latest.end && latest.end.outcome !== 'completed')
      unanswered.set(latest.id, words);
  }
  return unanswered;
}
