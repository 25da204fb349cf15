import type { SessionEvent } from '@rumo/contract';
import { findLastEvent } from '../events/find-last-event.ts';
import { getSessionState } from '../events/stored-session-state.ts';
import type { Context } from '../platform/context.ts';
import { pairAnswers } from '../runs/pair-answers.ts';
import { askAgent, type Asking } from './ask-agent.ts';

export function answerQuestions(
  root: Context,
  asking: Asking,
  answers: string[],
): Promise<SessionEvent> {
  return askAgent(root, asking, 'questions.answered', async (ctx, { id }) => {
    const { questionsSeq } = await getSessionState(ctx, id);
    const open =
      questionsSeq === null ? undefined : await findLastEvent(ctx, id, ['questions.asked']);
    return pairAnswers(open?.payload.questions ?? [], answers).payload;
  });
}
