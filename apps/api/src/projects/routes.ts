import type { Routes } from '../platform/http/routes.ts';
import { waitFor } from '../platform/wait-for.ts';
import { sumUsage } from '../runs/usage.ts';
import { adoptProject } from './adopt-project.ts';
import { listDailyUsage } from './daily-usage.ts';
import { deleteProject } from './delete-project.ts';
import { downloadLog } from './download-log.ts';

import { getProjectRow, listProjects, toProject } from './get-project.ts';
import { getCommandLimits, updateCommandLimits } from './command-limits.ts';
import { getInstallation, updateInstallation } from './installation.ts';
import { listMembers, removeMember, setMember } from './members.ts';
import { nameProject } from './name-project.ts';
import { provisionProject } from './provision-project.ts';
import { listBranchNames, readProjectFile } from './read-repository.ts';
import { seedExample } from './seed-example.ts';
import { suggestCommands } from './suggest-commands.ts';
import { findTrial, leaseTrial, reportTrial, startTrial } from './trials.ts';
import { updateProject } from './update-project.ts';

export const projectRoutes = {
  getCommandLimits: ({ ctx }) => getCommandLimits(ctx),
  updateCommandLimits: ({ ctx, body }) => updateCommandLimits(ctx, body),
  getInstallation: ({ ctx }) => getInstallation(ctx),
  updateInstallation: ({ ctx, body }) => updateInstallation(ctx, body),
  listProjects: ({ ctx, caller, query }) => listProjects(ctx, { caller, ...query }),
  createProject: ({ ctx, caller, once, signal, body: { name, source } }) =>
    source === undefined
      ? provisionProject(ctx, { caller, name: nameProject(name), once })
      : adoptProject(ctx, { caller, name, source, once, signal: signal() }),
  seedExample: ({ ctx, caller }) => seedExample(ctx, caller),
  getProject: async ({ ctx, role, params }) =>
    toProject(ctx, await getProjectRow(ctx, params.projectId), role),
  updateProject: ({ ctx, params, body }) => updateProject(ctx, { ...params, ...body }),
  deleteProject: ({ ctx, params, query }) =>
    deleteProject(ctx, { ...params, force: query.force === 'true' }),
  listBranches: async ({ ctx, params }) => ({
    items: (await listBranchNames(ctx, params.projectId)).map((name) => ({ name })),
    nextCursor: null,
  }),
  suggestCommands: ({ ctx, params }) => suggestCommands(ctx, params.projectId),
  startTrial: ({ ctx, params, body }) => startTrial(ctx, { ...params, ...body }),
  getTrial: async ({ ctx, params }) => ({ trial: await findTrial(ctx, params.projectId) }),
  claimTrial: async ({ ctx, body, signal }) => ({
    trial: await waitFor(
      ctx,
      { wakeOn: 'project.changed', seconds: body.waitSeconds, signal: signal() },
      () => leaseTrial(ctx, body.engineId),
    ),
  }),
  reportTrial: ({ ctx, body, fencingToken }) => reportTrial(ctx, { ...body, fencingToken }),
  getLog: ({ ctx, params }) => downloadLog(ctx, params),
  getFile: ({ ctx, params, query }) => readProjectFile(ctx, { ...params, ...query }),

  listDailyUsage: async ({ ctx, params, query }) => ({
    items: await listDailyUsage(ctx, { ...params, ...query }),
    nextCursor: null,
  }),
  getProjectUsage: ({ ctx, params }) => sumUsage(ctx, params),
  listMembers: ({ ctx, params, query }) => listMembers(ctx, { ...params, ...query }),
  setMember: ({ ctx, caller, params, body }) => setMember(ctx, { caller, ...params, ...body }),
  removeMember: ({ ctx, caller, params }) => removeMember(ctx, { caller, ...params }),
} satisfies Partial<Routes>;
