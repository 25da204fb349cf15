import type { Actor, EventBody, Question, SessionEvent } from '@rumo/contract';
import { assertSessionTakes } from '../events/assert-session-takes.ts';
import { findLastEvent } from '../events/find-last-event.ts';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { invalidFields, RumoError } from '../platform/errors.ts';
import { askDev } from '../tasks/record.ts';
import { changeTask } from '../tasks/schedule.ts';
import { assertUnfinished } from '../tasks/steer.ts';
import { askAgent, lockConversation } from './ask-agent.ts';

type Answering = SessionKey & { actor: Actor; answers: string[] };

function pairAnswers(questions: Question[], answers: string[]): EventBody<'questions.answered'> {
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

export function answerCriativo(
  outer: Context,
  { sessionId, actor, answers }: Answering,
): Promise<SessionEvent> {
  return outer.transaction(async (ctx) => {
    const session = await lockConversation(ctx, sessionId, 'questions.answered');
    const last = await findLastEvent(ctx, sessionId, [
      'questions.asked',
      'questions.answered',
      'message.sent',
    ]);
    const questions = last?.type === 'questions.asked' ? last.payload.questions : [];
    return askAgent(ctx, session, { actor, ...pairAnswers(questions, answers) });
  });
}

export async function answerDev(
  outer: Context,
  { actor, answers, ...key }: Answering & { taskId: string },
): Promise<SessionEvent> {
  await assertSessionTakes(outer, key.sessionId, 'questions.answered');
  return changeTask(outer, key, (ctx, task) => {
    assertUnfinished(task);
    return askDev(ctx, task, { actor, ...pairAnswers(task.openQuestions, answers) });
  });
}
