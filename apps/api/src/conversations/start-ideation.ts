import type { SessionEvent } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { askAgent, type Asker, lockConversation } from './ask-agent.ts';

export function startIdeation(
  outer: Context,
  { sessionId, actor, text }: Asker & { text?: string },
): Promise<SessionEvent> {
  return outer.transaction(async (ctx) => {
    const session = await lockConversation(ctx, sessionId, 'ideation.started');
    if (session.ideationStarted) {
      throw new RumoError(
        'ideation_already_started',
        'Ideation has already started here. Send a message instead.',
      );
    }
    return askAgent(ctx, session, {
      actor,
      type: 'ideation.started',
      payload: text?.trim() ? { text } : {},
    });
  });
}
