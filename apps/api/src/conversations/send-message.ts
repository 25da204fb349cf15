import type { BodyOf, SessionEvent } from '@rumo/contract';
import { attach } from '../attachments/attach.ts';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { askAgent, type Asking } from './ask-agent.ts';

export function sendMessage(
  root: Context,
  asking: Asking,
  { text, ref, attachmentIds, retriedTurnId }: BodyOf<'sendMessage'>,
): Promise<SessionEvent> {
  return askAgent(root, { ...asking, ref }, 'message.sent', async (ctx, session) => {
    if (session.kind === 'criativa' && !session.ideationStarted) {
      throw new RumoError(
        'ideation_not_started',
        'Nobody is listening here yet. Start ideation, with this text if you like.',
      );
    }
    return { text, retriedTurnId, attachments: await attach(ctx, asking, attachmentIds) };
  });
}
