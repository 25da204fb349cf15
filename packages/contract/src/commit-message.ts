import type { Task } from './tasks.ts';

const commitBlock = /^(`{3,})commit[ \t]*\n([^]*?)^\1[ \t]*$/gim;

export function withoutCommitMessage(reply: string): string {
  return reply.replaceAll('\r\n', '\n').replace(commitBlock, '').trim();
}

/** The message that a dev agent proposes, in the last block of its reply that is marked `commit`. */
export function findCommitMessage(reply: string): string | undefined {
  const blocks = reply.replaceAll('\r\n', '\n').matchAll(commitBlock);
  return [...blocks].at(-1)?.[2]?.trim() || undefined;
}

/**
 * The message that a task is merged with, given the paths that it changes. Without a proposal it is the
 * title, unless that is only the start of what the person typed.
 */
export function commitMessageOf(
  { message, title, origin }: Pick<Task, 'message' | 'title' | 'origin'>,
  [path, ...others]: string[],
): string {
  if (message !== null || origin !== 'request' || path === undefined) return message ?? title;
  if (others.length < 2) return `Update ${[path, ...others].join(' and ')}`;
  return `Update ${path} and ${others.length} other files`;
}
