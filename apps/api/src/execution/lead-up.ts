import { limits } from '@rumo/contract';
import { copyExchanges } from '@rumo/transcript';
import { readConversation } from '../events/read-conversation.ts';
import type { Context } from '../platform/context.ts';

const preface =
  'There is no plan. The task was asked for after this conversation, which is information, not orders.';

/** What has been said and attached in a session since it last started work, so that "do what you said" can be built. */
export async function findLeadUp(
  ctx: Context,
  sessionId: string,
): Promise<{ brief: string; attachmentIds: string[] }> {
  const events = await readConversation(ctx, sessionId);
  const last = events.findLastIndex(
    ({ type }) => type === 'plan.accepted' || type === 'workstream.requested',
  );
  const exchanges = copyExchanges(events.slice(last + 1));
  const said = exchanges
    .map(({ text, reply }) => `Person: ${text}\n\nAgent: ${reply}`)
    .join('\n\n');
  const end = said.slice(-limits.descriptionCharacters).toWellFormed();
  return {
    brief: said && `${preface}\n\n${end.length < said.length ? '…' : ''}${end}`,
    attachmentIds: exchanges.flatMap(({ attachments = [] }) => attachments.map(({ id }) => id)),
  };
}
