import { findTags, isProblem, parseTag, type Session, tagOf } from '@rumo/contract';
import { CommandError } from '../exit-codes.ts';
import type { Server } from './connect.ts';

/** Takes a hashtag, an id, a label or a link. A link gives only the hashtag, and never the server to ask. */
export async function findSession({ api, origin }: Server, named: string): Promise<Session> {
  const text = named.trim();
  const tag = /^[\da-f-]{36}$/i.test(text)
    ? parseTag(tagOf(text))
    : (parseTag(text.replace(/^.*\/(?=#)/, '')) ?? findTags(text)[0]);
  if (!tag) {
    throw new CommandError(
      'usage',
      `"${text}" names no session. Give a hashtag such as '#a1b2c3d4', or a link.`,
    );
  }
  try {
    return await api('getSessionByHashtag', { params: { tag } });
  } catch (error) {
    if (!isProblem(error, 'not_found')) throw error;
    throw new CommandError(
      'failed',
      `You have no session #${tag} at ${origin}. "rumo sessions" lists them.`,
    );
  }
}
