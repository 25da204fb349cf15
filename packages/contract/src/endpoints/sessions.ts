import { z } from 'zod';
import { chosenConnection } from '../connections.ts';
import { eventPage, postedEvent, sessionEvent } from '../events/index.ts';
import { limits } from '../limits.ts';
import { optionalName } from '../name.ts';
import {
  id,
  maximumSeq,
  noFields,
  pageOf,
  pageQuery,
  queryInteger,
  taskOrNone,
} from '../primitives.ts';
import { session, sessionKind, sessionStatus } from '../sessions.ts';
import { usageTotal } from '../usage.ts';
import { defineEndpoints, projectPath, sessionPath } from './endpoint.ts';

const sessionQuery = pageQuery.extend({
  kind: sessionKind.optional(),
  status: sessionStatus.optional(),
});

export const eventQuery = z.object({
  afterSeq: queryInteger(0, maximumSeq).optional(),
  beforeSeq: queryInteger(0, maximumSeq).optional(),
  limit: queryInteger(1, limits.pageItems).default(limits.pageItems),
  taskId: taskOrNone.optional(),
});

export const sessionEndpoints = defineEndpoints({
  listRecentSessions: {
    method: 'GET',
    path: '/sessions',
    summary: 'List sessions across the projects you can see, by last activity',
    access: 'account',
    query: sessionQuery.extend({ projectId: id.optional() }),
    response: pageOf(session),
  },
  getSessionByHashtag: {
    method: 'GET',
    path: '/hashtags/:tag',
    summary: 'Find a session by its hashtag',
    access: 'account',
    response: session,
  },
  listSessions: {
    method: 'GET',
    path: `${projectPath}/sessions`,
    summary: "List a project's sessions",
    access: 'viewer',
    query: sessionQuery,
    response: pageOf(session),
  },
  createSession: {
    method: 'POST',
    path: `${projectPath}/sessions`,
    summary: 'Open a session, whose kind never changes',
    access: 'developer',
    body: z.strictObject({
      kind: sessionKind,
      name: optionalName.optional(),
      connectionId: id.nullish(),
    }),
    response: session,
    creates: true,
    idempotent: true,
  },
  getSession: {
    method: 'GET',
    path: sessionPath,
    summary: 'Get a session',
    access: 'viewer',
    response: session,
  },
  renameSession: {
    method: 'PATCH',
    path: sessionPath,
    summary: "Change a session's name; `null` or blank text removes it",
    access: 'developer',
    body: z.strictObject({ name: optionalName }),
    response: session,
  },
  chooseSessionConnection: {
    method: 'PUT',
    path: `${sessionPath}/connection`,
    summary: "Choose the connection for a session's conversation, from its next turn on",
    access: 'developer',
    body: chosenConnection,
    response: session,
  },
  closeSession: {
    method: 'POST',
    path: `${sessionPath}/close`,
    summary: 'Close a session, stopping its agents',
    access: 'developer',
    body: z.strictObject({ cancelTasks: z.boolean().optional() }),
    response: session,
  },
  reopenSession: {
    method: 'POST',
    path: `${sessionPath}/reopen`,
    summary: 'Reopen a closed session',
    access: 'developer',
    body: noFields,
    response: session,
  },
  deleteSession: {
    method: 'DELETE',
    path: sessionPath,
    summary: 'Erase a closed session, keeping its hashtag reserved and its usage counted',
    access: 'maintainer',
  },
  getSessionUsage: {
    method: 'GET',
    path: `${sessionPath}/usage`,
    summary: 'Sum the tokens that a session has used',
    access: 'viewer',
    response: usageTotal,
  },
  listEvents: {
    method: 'GET',
    path: `${sessionPath}/events`,
    summary: "Read the log's tail, or the events nearest `afterSeq` or `beforeSeq`, ascending",
    access: 'viewer',
    query: eventQuery,
    response: eventPage,
  },
  postEvent: {
    method: 'POST',
    path: `${sessionPath}/events`,
    summary: 'Add a note, or activate execution on this session',
    access: 'developer',
    body: postedEvent,
    response: sessionEvent,
    creates: true,
    idempotent: true,
  },
});
