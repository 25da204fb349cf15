import { z } from 'zod';
import { languages } from '../languages.ts';
import { limits } from '../limits.ts';
import { id, maximumSeq, pageOf, pageQuery, seq, timestamp } from '../primitives.ts';
import { session } from '../sessions.ts';
import { pastedText } from '../text.ts';
import { defineEndpoints, sessionPath } from './endpoint.ts';

const searchResult = z.object({
  session,
  /** The event that matched. Absent when it was the session's name or hashtag. */
  seq: seq.optional(),
  /** Of the task that the event belongs to. */
  taskNumber: z.int().optional(),
  snippet: z.string(),
  createdAt: timestamp,
});
export type SearchResult = z.output<typeof searchResult>;

const markedSession = z.object({
  session,
  pinned: z.boolean(),
  /** The last event that the caller has seen; `null` if they have never opened it. */
  readSeq: z.int().nullable(),
});
export type MarkedSession = z.output<typeof markedSession>;

/** Finding sessions, keeping them in order, and taking them away. */
export const workspaceEndpoints = defineEndpoints({
  search: {
    method: 'GET',
    path: '/search',
    summary: 'Search names, hashtags, messages, plans and tasks in the projects you can see',
    access: 'account',
    query: pageQuery.extend({ q: pastedText(limits.queryCharacters), projectId: id.optional() }),
    response: pageOf(searchResult),
  },
  exportSession: {
    method: 'GET',
    path: `${sessionPath}/export`,
    summary: 'Download a whole session',
    access: 'viewer',
    query: z.object({ format: z.enum(['markdown', 'json']).default('markdown') }),
    downloads: ['text/markdown', 'application/json'],
  },
  listMySessions: {
    method: 'GET',
    path: '/me/sessions',
    summary: 'List the sessions you have pinned and the most recent active ones, with your marks',
    access: 'account',
    response: pageOf(markedSession),
  },
  markSession: {
    method: 'PATCH',
    path: '/me/sessions/:sessionId',
    summary: 'Pin or unpin a session, or say how far you have read it; only you see this',
    access: 'account',
    body: z
      .strictObject({ pinned: z.boolean(), readSeq: z.int().min(0).max(maximumSeq) })
      .partial(),
  },
  setLanguage: {
    method: 'PUT',
    path: '/me/language',
    summary: 'Say which language agents should use with you when your own words do not show it',
    access: 'account',
    body: z.strictObject({ language: z.enum(languages) }),
  },
});
