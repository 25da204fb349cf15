import { z } from 'zod';
import { engine, engineReport } from '../engines.ts';
import { limits } from '../limits.ts';
import { commitId, id, pageOf } from '../primitives.ts';
import { pastedText } from '../text.ts';
import { defineEndpoints } from './endpoint.ts';

const internalEnginePath = '/internal/engines/:engineId';
const ids = z.array(id).max(limits.idsAtOnce);

export const engineEndpoints = defineEndpoints({
  listEngines: {
    method: 'GET',
    path: '/engines',
    summary: 'List the engines, with their load and whether their sandbox works',
    access: 'admin',
    response: pageOf(engine),
  },
  drainEngine: {
    method: 'PATCH',
    path: '/engines/:engineId',
    summary: 'Have an engine finish what it has and take nothing new, or take work again',
    access: 'admin',
    body: z.strictObject({ isDraining: z.boolean() }),
    response: engine,
  },

  reportEngine: {
    method: 'PUT',
    path: internalEnginePath,
    summary: 'Say that an engine is there, and learn when to say so again',
    access: 'engine',
    body: engineReport,
    response: z.object({ sharesFolder: z.boolean(), againInMs: z.int() }),
  },
  removeEngine: {
    method: 'DELETE',
    path: internalEnginePath,
    summary: 'Say that an engine has stopped, so that no task waits for it',
    access: 'engine',
  },
  findUnneeded: {
    method: 'POST',
    path: `${internalEnginePath}/unneeded`,
    summary:
      "Learn which of the projects, sessions and tasks in an engine's own folder it can forget",
    access: 'engine',
    body: z.strictObject({ ids }),
    response: z.object({ ids }),
  },
  fetchSource: {
    method: 'POST',
    path: '/internal/source',
    summary: "Have the server fetch the source of the lease's project, and get a branch's tip",
    access: 'engine',
    body: z.strictObject({
      branch: pastedText(limits.branchCharacters),
      /** Fetches even if that branch is known not to have moved. */
      withOtherBranches: z.boolean().default(false),
    }),
    response: z.object({ commit: commitId, refreshError: z.string().optional() }),
    fenced: true,
  },
  moveTaskBranch: {
    method: 'PUT',
    path: '/internal/sessions/:sessionId/branch',
    summary:
      "Move the branch of the run's task to a commit that has been pushed, or with `null` delete it",
    access: 'engine',
    body: z.strictObject({ commit: commitId.nullable() }),
    fenced: true,
  },
  fetchLog: {
    method: 'GET',
    path: '/internal/logs/:logId',
    summary: "Download all that a setup or a check printed, in the lease's project",
    access: 'engine',
    downloads: ['text/plain'],
    fenced: true,
  },
  storeLog: {
    method: 'PUT',
    path: '/internal/logs/:logId',
    summary: "Store all that a setup or a check printed, in the lease's project",
    access: 'engine',
    uploads: limits.logBytes,
    fenced: true,
  },
});
