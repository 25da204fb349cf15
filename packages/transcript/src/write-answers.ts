import type { EventPayload } from '@rumo/contract';

/** Each question with its answer below it, or with `skipped` where it has none. */
export function writeAnswers(
  answers: EventPayload<'questions.answered'>['answers'],
  skipped = '',
): string {
  return answers.map(({ question, answer }) => `${question}\n→ ${answer || skipped}`).join('\n\n');
}
