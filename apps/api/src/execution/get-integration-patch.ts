import { clonePath, streamPatch } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { Download } from '../platform/http/routes.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { nothingToDeliver } from './deliveries.ts';
import { integrationOf, latestDeliveries } from './integration.ts';

export async function getIntegrationPatch(ctx: Context, projectId: string): Promise<Download> {
  const project = await getProjectRow(ctx, projectId);
  const change =
    project.undeliveredTasks > 0
      ? integrationOf(project)
      : (await latestDeliveries(ctx, projectId, 1))[0];
  if (!change) throw nothingToDeliver();
  return {
    name: `rumo-${change.commit.slice(0, 7)}.patch`,
    type: 'text/x-diff',
    content: streamPatch(clonePath(ctx.dataDir, projectId), change),
  };
}
