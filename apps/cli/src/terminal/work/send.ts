import { randomUUID } from 'node:crypto';
import { ApiError, type Session, type SessionKind } from '@rumo/contract';
import retry from 'p-retry';
import { CommandError, UnreachableError } from '../exit-codes.ts';
import type { Upload } from '../io/read-message.ts';
import type { Server } from '../server/connect.ts';
import { requireProject } from '../server/find-project.ts';
import { findSession } from '../server/find-session.ts';

/** Where a message goes: to a session that exists, or to a new one. */
export interface Destination {
  projectId: string;
  kind: SessionKind;
  name?: string;
  session?: Session;
}

export interface SessionKey {
  projectId: string;
  sessionId: string;
}

const wrongKind = {
  consultiva:
    'is a creative session, and a question goes only to a consultative one. Leave the session out to open one.',
  criativa:
    'is a consultative session, in which nothing is built. Leave the session out to open a creative one.',
};

export async function findDestination(
  server: Server,
  kind: SessionKind,
  named: { project?: string; session?: string; name?: string },
): Promise<Destination> {
  if (named.session === undefined)
    return { projectId: (await requireProject(server, named.project)).id, kind, name: named.name };

  const session = await findSession(server, named.session);
  const { projectId, hashtag } = session;
  if (session.kind !== kind) throw new CommandError('usage', `${hashtag} ${wrongKind[kind]}`);
  if (named.project !== undefined && (await requireProject(server, named.project)).id !== projectId)
    throw new CommandError('usage', `${hashtag} is not in the project "${named.project}".`);
  return { projectId, kind, session };
}

/** Asks again when no answer comes. The key keeps Rumo from doing it twice. */
export function sendOnce<Answer>(
  send: (idempotencyKey: string) => Promise<Answer>,
): Promise<Answer> {
  const key = randomUUID();
  return retry(() => send(key), {
    retries: 4,
    minTimeout: 250,
    shouldRetry: ({ error }) => error instanceof UnreachableError,
  });
}

export function upload(
  { api }: Server,
  { projectId }: Destination,
  files: Upload[],
): Promise<string[]> {
  return Promise.all(
    files.map(async ({ name, bytes }) => {
      try {
        const file = new Blob([bytes]);
        return (await api('uploadAttachment', { params: { projectId }, query: { name }, file })).id;
      } catch (error) {
        if (!(error instanceof ApiError && error.problem.code.startsWith('file_'))) throw error;
        throw new CommandError('usage', error.message);
      }
    }),
  );
}

/** Runs `send` in the destination's session. A new session whose first message is refused is not left lying about. */
export async function inSession<Sent>(
  { api }: Server,
  { projectId, kind, name, session: existing }: Destination,
  send: (params: SessionKey) => Promise<Sent>,
): Promise<{ session: Session; sent: Sent }> {
  const session =
    existing ??
    (await sendOnce((idempotencyKey) =>
      api('createSession', { params: { projectId }, body: { kind, name }, idempotencyKey }),
    ));
  const params = { projectId, sessionId: session.id };
  try {
    return { session, sent: await send(params) };
  } catch (error) {
    if (!existing && error instanceof ApiError) {
      // Only a maintainer may delete it. For anyone else it stays closed.
      await api('closeSession', { params, body: {} })
        .then(() => api('deleteSession', { params }))
        .catch(() => {});
    }
    throw error;
  }
}
