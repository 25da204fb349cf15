import type { ForgeIssue } from '@rumo/contract';
import { findIssueLink, readIssue } from '../forges/issues.ts';
import type { Context } from '../platform/context.ts';
import { notFound } from '../platform/errors.ts';
import { getLeasedRun, type Lease } from '../runs/leases.ts';

/** The API reads it, so that no engine needs the forge's token. */
export async function readReferredIssue(
  ctx: Context,
  lease: Lease,
  url: string,
): Promise<ForgeIssue> {
  const { projectId } = await getLeasedRun(ctx, lease);
  const link = await findIssueLink(ctx, projectId, url);
  if (!link) throw notFound('issue');
  return readIssue(ctx, projectId, link);
}
