import { z } from 'zod';
import { claimingEngine } from '../engines.ts';
import { claimedPreview, preview, previewProgress, previewTarget } from '../previews.ts';
import { commitId, noFields } from '../primitives.ts';
import { defineEndpoints, taskPath, workstreamPath } from './endpoint.ts';

const start = { method: 'POST', access: 'developer', body: noFields, response: preview } as const;
const stop = { method: 'DELETE', access: 'developer' } as const;
const get = {
  method: 'GET',
  access: 'viewer',
  response: z.object({ preview: preview.nullable() }),
} as const;
const waitSeconds = z.int().min(0).max(30).default(0);

export const previewEndpoints = defineEndpoints({
  startTaskPreview: {
    ...start,
    path: `${taskPath}/preview`,
    summary: "Run the project's preview command on a task, unless it is running",
  },
  getTaskPreview: {
    ...get,
    path: `${taskPath}/preview`,
    summary: "Get the state and the log of a task's latest preview, if it has had one",
  },
  stopTaskPreview: { ...stop, path: `${taskPath}/preview`, summary: "Stop a task's preview" },
  startWorkstreamPreview: {
    ...start,
    path: `${workstreamPath}/preview`,
    summary: "Run the project's preview command on a workstream, unless it is running",
  },
  getWorkstreamPreview: {
    ...get,
    path: `${workstreamPath}/preview`,
    summary: "Get the state and the log of a workstream's latest preview, if it has had one",
  },
  stopWorkstreamPreview: {
    ...stop,
    path: `${workstreamPath}/preview`,
    summary: "Stop a workstream's preview",
  },
  claimPreview: {
    method: 'POST',
    path: '/internal/previews/claim',
    summary: 'Lease the next preview, waiting up to `waitSeconds` for one',
    access: 'engine',
    body: z.strictObject({ waitSeconds, engineId: claimingEngine }),
    response: z.object({ preview: claimedPreview.nullable() }),
  },
  reportPreview: {
    method: 'POST',
    path: '/internal/previews/progress',
    summary: "Renew a preview's lease, and say how it is doing; 409 once it has ended",
    access: 'engine',
    body: z.strictObject({ progress: previewProgress.optional() }),
    fenced: true,
  },
  followPreview: {
    method: 'POST',
    path: '/internal/previews/target',
    summary: 'Get what a preview is to serve, waiting up to `waitSeconds` for it to leave `commit`',
    access: 'engine',
    body: z.strictObject({ commit: commitId.optional(), waitSeconds }),
    response: z.object({ target: previewTarget.nullable() }),
    fenced: true,
  },
});
