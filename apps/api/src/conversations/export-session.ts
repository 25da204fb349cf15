import { Readable } from 'node:stream';
import {
  type Actor,
  limits,
  type QueryOf,
  type Session,
  type SessionEvent,
  sessionLabel,
  tagOf,
} from '@rumo/contract';
import { isCopy, plainText } from '@rumo/transcript';
import { readUsedAttachments } from '../attachments/read-used.ts';
import { listEvents } from '../events/list-events.ts';
import type { Context } from '../platform/context.ts';
import type { Download } from '../platform/http/routes.ts';
import { getSession } from '../sessions/get-session.ts';
import { loadActorNames } from './name-actors.ts';
import { attachmentToMarkdown, toMarkdown } from './to-markdown.ts';

/** The whole log as it stood when the session was read, a page at a time. */
async function* pagesOf(
  ctx: Context,
  { id: sessionId, lastSeq }: Session,
): AsyncGenerator<SessionEvent[]> {
  const limit = limits.pageItems;
  for (let afterSeq = 0; afterSeq < lastSeq; afterSeq += limit) {
    const page = await listEvents(ctx, { sessionId, afterSeq, beforeSeq: lastSeq + 1, limit });
    yield page.parse().items;
  }
}

function actorsIn(event: SessionEvent): Actor[] {
  return isCopy(event) ? [event.actor, event.payload.askedBy] : [event.actor];
}

async function* writeJson(ctx: Context, session: Session): AsyncGenerator<string> {
  const nameOf = await loadActorNames(ctx);
  const names: Record<string, string> = {};
  yield `{"format":"rumo-session","version":1,"session":${JSON.stringify(session)},"events":[`;
  for await (const events of pagesOf(ctx, session)) {
    for (const actor of events.flatMap(actorsIn)) names[actor.id] = nameOf(actor);
    yield events.map((event) => `${event.seq > 1 ? ',' : ''}\n${JSON.stringify(event)}`).join('');
  }
  yield `\n],"names":${JSON.stringify(names)}`;
  let count = 0;
  for await (const { bytes, ...attachment } of readUsedAttachments(ctx, session.id)) {
    yield count++ === 0 ? ',"attachments":[\n' : ',\n';
    yield JSON.stringify({ ...attachment, base64: bytes.toString('base64') });
  }
  yield count > 0 ? '\n]}\n' : '}\n';
}

async function* writeMarkdown(ctx: Context, session: Session): AsyncGenerator<string> {
  const nameOf = await loadActorNames(ctx);
  const taskNumbers = new Map<string | null, number>();
  const kind = session.kind === 'criativa' ? 'creative' : 'consultative';
  yield `# ${plainText(sessionLabel(session))}\n\nA ${kind} session, opened on ${session.createdAt.slice(0, 10)}.\n\n`;
  for await (const events of pagesOf(ctx, session)) {
    for (const event of events) {
      if (event.type === 'task.created') taskNumbers.set(event.taskId, event.payload.number);
      yield toMarkdown(event, nameOf(event.actor), taskNumbers.get(event.taskId));
    }
  }
  for await (const attachment of readUsedAttachments(ctx, session.id))
    yield attachmentToMarkdown(attachment);
}

const formats = {
  markdown: { extension: 'md', type: 'text/markdown', write: writeMarkdown },
  json: { extension: 'json', type: 'application/json', write: writeJson },
};

export async function exportSession(
  ctx: Context,
  { sessionId, format }: QueryOf<'exportSession'> & { sessionId: string },
): Promise<Download> {
  const { extension, type, write } = formats[format];
  const session = await getSession(ctx, { id: sessionId });
  return {
    name: `rumo-${tagOf(sessionId)}.${extension}`,
    type,
    content: Readable.from(write(ctx, session), { objectMode: false }),
  };
}
