import type { SessionEvent } from '@rumo/contract';
import { findLastEvent } from '../events/find-last-event.ts';
import { getSessionState } from '../events/stored-session-state.ts';
import type { Context } from '../platform/context.ts';
import { pairAnswers } from '../runs/pair-answers.ts';
import { askAgent, type Asker, lockConversation } from './ask-agent.ts';

export function answerQuestions(
  outer: Context,
  { sessionId, actor, answers }: Asker & { answers: string[] },
): Promise<SessionEvent> {
  return outer.transaction(async (ctx) => {
    const session = await lockConversation(ctx, sessionId, 'questions.answered');
    const { questionsSeq } = await getSessionState(ctx, sessionId);
    const open =
      questionsSeq === null ? undefined : await findLastEvent(ctx, sessionId, ['questions.asked']);
    return askAgent(ctx, session, {
      actor,
      ...pairAnswers(open?.payload.questions ?? [], answers),
    });
  });
}
