import type { EventBody, Question } from '@rumo/contract';
import { invalidFields, RumoError } from '../platform/errors.ts';

/** The event that gives an agent the answers to its open questions. */
export function pairAnswers(
  questions: Question[],
  answers: string[],
): EventBody<'questions.answered'> {
  if (questions.length === 0) {
    throw new RumoError(
      'no_questions',
      'No questions are waiting for an answer. Send a message instead.',
    );
  }
  if (answers.length !== questions.length) {
    throw invalidFields([
      { field: 'answers', message: `must hold ${questions.length}, one for each question` },
    ]);
  }
  const pairs = questions.map(({ question }, index) => ({
    question,
    answer: answers[index] ?? '',
  }));
  return { type: 'questions.answered', payload: { answers: pairs } };
}
