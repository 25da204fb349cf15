import { findIssueUrls, type ForgeIssue } from '@rumo/contract';
import { issueNumberOf } from '@rumo/forge';
import type { Context } from '../platform/context.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { forgeOf, getForgeClient } from './project-forge.ts';

export interface IssueLink {
  url: string;
  number: number;
}

/** The first issue that a text links to in the project's own repository. The token may see others that the project's members may not. */
export async function findIssueLink(
  ctx: Context,
  projectId: string,
  text: string,
): Promise<IssueLink | undefined> {
  const forge = forgeOf(await getProjectRow(ctx, projectId));
  return findIssueUrls(text).flatMap((url) => {
    const number = forge && issueNumberOf(forge, url);
    return number ? [{ url, number }] : [];
  })[0];
}

export async function readIssue(
  ctx: Context,
  projectId: string,
  { number }: IssueLink,
): Promise<ForgeIssue> {
  return (await getForgeClient(ctx, projectId)).readIssue(number);
}
