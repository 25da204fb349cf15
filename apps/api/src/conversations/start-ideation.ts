import type { BodyOf, SessionEvent } from '@rumo/contract';
import { attach } from '../attachments/attach.ts';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { askAgent, type Asking } from './ask-agent.ts';

export function startIdeation(
  root: Context,
  asking: Asking,
  { text, ref, attachmentIds }: BodyOf<'startIdeation'>,
): Promise<SessionEvent> {
  return askAgent(root, { ...asking, ref }, 'ideation.started', async (ctx, session) => {
    if (session.ideationStarted) {
      throw new RumoError(
        'ideation_already_started',
        'Ideation has already started here. Send a message instead.',
      );
    }
    return {
      text: text?.trim() ? text : undefined,
      attachments: await attach(ctx, asking, attachmentIds),
    };
  });
}
