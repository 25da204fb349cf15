import type { Preview } from '@rumo/contract';
import type { Response } from 'express';
import type { Context } from '../platform/context.ts';
import { notFound } from '../platform/errors.ts';
import type { Routes } from '../platform/http/routes.ts';
import { waitFor } from '../platform/wait-for.ts';
import { getTask } from '../tasks/read-tasks.ts';
import { getWorkstreamRow } from '../workstreams/rows.ts';
import type { PreviewAddresses } from './addresses.ts';
import type { Subject } from './find-target.ts';
import { findNewTarget, leasePreview, reportPreview } from './leases.ts';
import { endPreview, findPreview, type PreviewRow } from './rows.ts';
import { startPreview } from './start-preview.ts';

interface PreviewCall {
  ctx: Context;
  params: { projectId: string } & ({ taskId: string } | { workstreamId: string });
  response: Response;
}

async function getSubject({ ctx, params }: PreviewCall): Promise<Subject> {
  const { projectId } = params;
  if ('workstreamId' in params)
    return { id: (await getWorkstreamRow(ctx, params)).id, projectId, taskId: null };
  const { id } = await getTask(ctx, params);
  return { id, projectId, taskId: id };
}

function toPreview({ status, isLive, command, progress }: PreviewRow, { href }: URL): Preview {
  return { url: href, status, isLive, command, commit: progress.commit, log: progress.log };
}

type PreviewRoutes = Pick<Routes, Extract<keyof Routes, `${string}Preview`>>;

export function previewRoutes(addresses: PreviewAddresses): PreviewRoutes {
  async function start(call: PreviewCall): Promise<Preview> {
    const subject = await getSubject(call);
    const rumoOrigin = addresses.rumoOrigin(call.response.req);
    const url = addresses.urlOf(subject.id, rumoOrigin);
    await startPreview(call.ctx, subject, rumoOrigin);
    const row = await findPreview(call.ctx, subject.id);
    if (!row) throw notFound('preview');
    return toPreview(row, url);
  }

  async function get(call: PreviewCall): Promise<{ preview: Preview | null }> {
    const row = await findPreview(call.ctx, (await getSubject(call)).id);
    const rumoOrigin = addresses.rumoOrigin(call.response.req);
    return { preview: row && toPreview(row, addresses.urlOf(row.id, rumoOrigin)) };
  }

  async function stop(call: PreviewCall): Promise<void> {
    const row = await findPreview(call.ctx, (await getSubject(call)).id);
    if (row) await endPreview(call.ctx, row, 'stopped');
  }

  return {
    startTaskPreview: start,
    getTaskPreview: get,
    stopTaskPreview: stop,
    startWorkstreamPreview: start,
    getWorkstreamPreview: get,
    stopWorkstreamPreview: stop,
    claimPreview: async ({ ctx, body, signal }) => ({
      preview: await waitFor(
        ctx,
        { wakeOn: 'preview.claimable', seconds: body.waitSeconds, signal: signal() },
        () => leasePreview(ctx, addresses, body.engineId),
      ),
    }),
    reportPreview: ({ ctx, body, fencingToken }) => reportPreview(ctx, { ...body, fencingToken }),
    followPreview: async ({ ctx, body, signal, fencingToken }) => ({
      target: await waitFor(
        ctx,
        { wakeOn: 'tasks.changed', seconds: body.waitSeconds, signal: signal() },
        () => findNewTarget(ctx, { ...body, fencingToken }),
      ),
    }),
  };
}
