import { z } from 'zod';
import { claimingEngine } from '../engines.ts';
import { projectCommands } from '../projects.ts';
import { claimedTrial, trial, trialProgress } from '../trials.ts';
import { defineEndpoints, projectPath } from './endpoint.ts';

export const trialEndpoints = defineEndpoints({
  startTrial: {
    method: 'POST',
    path: `${projectPath}/trial`,
    summary:
      "Try the setup and the check on the base branch, by default the project's own; saves no setting",
    access: 'maintainer',
    body: projectCommands.partial().strict(),
    response: trial,
  },
  getTrial: {
    method: 'GET',
    path: `${projectPath}/trial`,
    summary: "Get the project's latest trial, if it has had one",
    access: 'viewer',
    response: z.object({ trial: trial.nullable() }),
  },
  claimTrial: {
    method: 'POST',
    path: '/internal/trials/claim',
    summary: 'Lease the next trial, waiting up to `waitSeconds` for one',
    access: 'engine',
    body: z.strictObject({
      waitSeconds: z.int().min(0).max(30).default(0),
      engineId: claimingEngine,
    }),
    response: z.object({ trial: claimedTrial.nullable() }),
  },
  reportTrial: {
    method: 'POST',
    path: '/internal/trials/progress',
    summary: "Renew a trial's lease, and say how far it has come; 409 once another has replaced it",
    access: 'engine',
    body: z.strictObject({ progress: trialProgress.optional() }),
    fenced: true,
  },
});
