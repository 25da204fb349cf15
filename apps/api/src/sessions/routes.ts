import { listEvents } from '../events/list-events.ts';
import { actorOf } from '../platform/caller.ts';
import type { Routes } from '../platform/http/routes.ts';
import { sumUsage } from '../runs/usage.ts';
import { chooseSessionConnection } from './choose-connection.ts';
import { closeSession } from './close-session.ts';
import { createSession } from './create-session.ts';
import { deleteSession } from './delete-session.ts';
import { getSession, getSessionByHashtag } from './get-session.ts';
import { listSessions } from './list-sessions.ts';
import { listMarkedSessions } from './list-marked-sessions.ts';
import { markSession } from './mark-session.ts';
import { renameSession } from './rename-session.ts';
import { reopenSession } from './reopen-session.ts';

export const sessionRoutes = {
  listRecentSessions: ({ ctx, caller, query }) =>
    listSessions(ctx, { ...query, caller, by: 'lastActivityAt' }),
  listSessions: ({ ctx, caller, params, query }) =>
    listSessions(ctx, { ...query, ...params, caller, by: 'createdAt' }),
  listMySessions: async ({ ctx, caller }) => ({
    items: await listMarkedSessions(ctx, caller),
    nextCursor: null,
  }),
  markSession: ({ ctx, caller, params, body }) => markSession(ctx, { caller, ...params, ...body }),
  getSession: ({ ctx, params }) => getSession(ctx, { id: params.sessionId }),
  getSessionByHashtag: ({ ctx, caller, params }) => getSessionByHashtag(ctx, { caller, ...params }),
  getSessionUsage: ({ ctx, params }) => sumUsage(ctx, params),
  createSession: ({ once, params, body }) =>
    once((ctx) => createSession(ctx, { ...params, ...body })),
  renameSession: ({ ctx, params, body }) => renameSession(ctx, { ...params, ...body }),
  chooseSessionConnection: ({ ctx, params, body }) =>
    chooseSessionConnection(ctx, { ...params, ...body }),
  closeSession: ({ ctx, caller, params, body }) =>
    closeSession(ctx, { ...params, ...body, actor: actorOf(caller) }),
  reopenSession: ({ ctx, caller, params }) =>
    reopenSession(ctx, { ...params, actor: actorOf(caller) }),
  deleteSession: ({ ctx, params }) => deleteSession(ctx, params),
  listEvents: ({ ctx, params, query }) => listEvents(ctx, { ...params, ...query }),
} satisfies Partial<Routes>;
