import type { SessionEvent } from '@rumo/contract';
import { findLastEvent } from '../events/find-last-event.ts';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { askAgent, type Asking } from './ask-agent.ts';

export function retryTurn(root: Context, asking: Asking): Promise<SessionEvent> {
  return askAgent(root, asking, 'turn.retried', async (ctx, { id: sessionId }) => {
    const last = await findLastEvent(ctx, sessionId, ['turn.ended']);
    const isBusy = (await ctx.db.run.count({ where: { sessionId, taskId: null } })) > 0;
    if (isBusy || !last?.turnId || last.payload.outcome === 'completed') {
      throw new RumoError(
        'nothing_to_retry',
        'Only a last turn that did not complete can be retried. Send a message instead.',
      );
    }
    return { retriedTurnId: last.turnId };
  });
}
