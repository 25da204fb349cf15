import type { EventPayload, SessionEvent } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { askAgent, type Asker, lockConversation } from './ask-agent.ts';

export function sendMessage(
  outer: Context,
  { sessionId, actor, text, retriedTurnId }: Asker & EventPayload<'message.sent'>,
): Promise<SessionEvent> {
  return outer.transaction(async (ctx) => {
    const session = await lockConversation(ctx, sessionId, 'message.sent');
    if (session.kind === 'criativa' && !session.ideationStarted) {
      throw new RumoError(
        'ideation_not_started',
        'Nobody is listening here yet. Start ideation, with this text if you like.',
      );
    }
    return askAgent(ctx, session, {
      actor,
      type: 'message.sent',
      payload: { text, retriedTurnId },
    });
  });
}
