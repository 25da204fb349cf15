import { z } from 'zod';
import { commandLimits } from '../command-limits.ts';
import { id } from '../primitives.ts';
import { defineEndpoints } from './endpoint.ts';

const databaseCheck = z.object({
  /** PostgreSQL's. */
  version: z.string(),
  /** Whether a commit is on the disk before it is acknowledged. */
  isDurable: z.boolean(),
  hasRoom: z.boolean(),
  /** The names of projects whose clone is not in the data folder. */
  missingRepositories: z.array(z.string()),
  /** The names of connections, projects and the like whose key `secret.key` does not open. */
  unreadableKeys: z.array(z.string()),
  sessions: z.int(),
  events: z.int(),
  /** The first hundred. */
  faults: z.array(
    z.object({
      sessionId: id,
      hashtag: z.string(),
      fault: z.enum(['seq_not_dense', 'consultative_work', 'activation_mismatch', 'not_erased']),
    }),
  ),
});
export type DatabaseCheck = z.output<typeof databaseCheck>;

const installation = z.object({
  /** Projects that no admin added reach their source with their own token, never with the server's keys. */
  ownTokensOnly: z.boolean(),
  /** It is off because the installation is older than the setting, and no admin has chosen yet. */
  isUndecided: z.boolean(),
});
export type Installation = z.output<typeof installation>;

export const serverEndpoints = defineEndpoints({
  getInstallation: {
    method: 'GET',
    path: '/installation',
    summary: "Get the installation's settings",
    access: 'admin',
    response: installation,
  },
  updateInstallation: {
    method: 'PATCH',
    path: '/installation',
    summary: "Change the installation's settings",
    access: 'admin',
    body: z.strictObject({ ownTokensOnly: z.boolean() }),
    response: installation,
  },
  getCommandLimits: {
    method: 'GET',
    path: '/installation/command-limits',
    summary: "Get the memory, processes and disk that a task's commands may use",
    access: 'admin',
    response: commandLimits,
  },
  updateCommandLimits: {
    method: 'PATCH',
    path: '/installation/command-limits',
    summary: 'Change those limits, for turns, checks and previews that start from now on',
    access: 'admin',
    body: commandLimits.partial(),
    response: commandLimits,
  },
  getHealth: {
    method: 'GET',
    path: '/health',
    summary: 'Check that the server and its database answer',
    access: 'public',
    response: z.object({ status: z.literal('ok') }),
  },
  getOpenApi: {
    method: 'GET',
    path: '/openapi.json',
    summary: 'Get this document',
    access: 'public',
    response: z.object({ openapi: z.string() }),
  },
  getMetrics: {
    method: 'GET',
    path: '/metrics',
    summary: "Get this process's metrics, for Prometheus",
    access: 'admin',
    downloads: ['text/plain'],
  },
  checkDatabase: {
    method: 'GET',
    path: '/database/check',
    summary: "Read every session's log, and report any that breaks the rules",
    access: 'admin',
    response: databaseCheck,
  },
});
