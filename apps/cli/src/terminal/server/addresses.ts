import { isLoopback, tagOf, type Task } from '@rumo/contract';
import { CommandError } from '../exit-codes.ts';

/** Reads an address as people type or paste it: with any path, or with no scheme. */
export function parseOrigin(input: string): string {
  const text = input.trim();
  const scheme = isLoopback(`http://${text}`) ? 'http' : 'https';
  const url = URL.parse(text.includes('://') ? text : `${scheme}://${text}`);
  if (url && /^https?:$/.test(url.protocol)) return url.origin;
  throw new CommandError(
    'usage',
    `"${text}" is no address. Give one such as https://rumo.example.com.`,
  );
}

export function parseToken(input: string): string {
  const token = input.trim().replace(/^Bearer\s+/i, '');
  if (/^[!-~]+$/.test(token)) return token;
  throw new CommandError(
    'usage',
    'That is no API token. A token is one word, which starts with "rumo_".',
  );
}

/** The web app's pages. */
export function linksAt(origin: string): Links {
  const session = (id: string): string => `${origin}/s/${tagOf(id)}`;
  return {
    tokens: `${origin}/settings?tab=account`,
    models: `${origin}/settings?tab=models`,
    project: (id) => `${origin}/projects/${id}`,
    session,
    task: ({ sessionId, number, status }) =>
      `${session(sessionId)}/tasks/${number}${status === 'in_review' ? '/changes' : ''}`,
  };
}

export interface Links {
  tokens: string;
  models: string;
  project: (id: string) => string;
  session: (id: string) => string;
  task: (task: Task) => string;
}
