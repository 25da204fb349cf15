import { id, workingRef } from '@rumo/contract';
import { pullRequestNumberOf } from '@rumo/forge';
import { webAddressOf } from '@rumo/git';
import type { ProjectRow } from '../platform/database/client.ts';

export type Ref =
  | { kind: 'working' }
  | { kind: 'workstream'; workstreamId: string }
  | { kind: 'pull'; number: number }
  /** Something for git to find: a branch, a tag or a commit. */
  | { kind: 'revision'; name: string };

/** Reads a ref as the API writes it, and as people do: `#12`, or the link to a pull request of this repository. */
export function readRef(text: string, { source }: Pick<ProjectRow, 'source'>): Ref {
  if (text === workingRef) return { kind: 'working' };
  const workstreamId = id.safeParse(/^workstream: *(.*)$/i.exec(text)?.[1]).data;
  if (workstreamId) return { kind: 'workstream', workstreamId };

  const repositoryPage = source && webAddressOf(source);
  const number =
    Number(/^(?:pull: *#?|[#＃!])(\d{1,9})$/i.exec(text)?.[1]) ||
    (repositoryPage && pullRequestNumberOf(repositoryPage, text));
  return number ? { kind: 'pull', number } : { kind: 'revision', name: text };
}
