import type { SessionEvent } from '@rumo/contract';
import { findLastEvent } from '../events/find-last-event.ts';
import type { Context } from '../platform/context.ts';
import { invalidFields, RumoError } from '../platform/errors.ts';
import { askAgent, type Asker, lockConversation } from './ask-agent.ts';

export function answerQuestions(
  outer: Context,
  { sessionId, actor, answers }: Asker & { answers: string[] },
): Promise<SessionEvent> {
  return outer.transaction(async (ctx) => {
    const session = await lockConversation(ctx, sessionId, 'questions.answered');
    const last = await findLastEvent(ctx, sessionId, [
      'questions.asked',
      'questions.answered',
      'message.sent',
    ]);
    if (last?.type !== 'questions.asked') {
      throw new RumoError(
        'no_questions',
        'No questions are waiting for an answer. Send a message instead.',
      );
    }
    const { questions } = last.payload;
    if (answers.length !== questions.length) {
      throw invalidFields([
        { field: 'answers', message: `must hold ${questions.length}, one for each question` },
      ]);
    }
    const payload = {
      answers: questions.map(({ question }, index) => ({ question, answer: answers[index] ?? '' })),
    };
    return askAgent(ctx, session, { actor, type: 'questions.answered', payload });
  });
}
