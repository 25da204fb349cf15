import { z } from 'zod';
import { limits } from '../limits.ts';
import { requiredName } from '../name.ts';
import { commitId, noFields, pageOf, pageQuery, queryInteger } from '../primitives.ts';
import {
  member,
  project,
  suggestedCommands,
  projectRole,
  repositoryFile,
  workSettings,
} from '../projects.ts';
import { refText } from '../subjects.ts';
import { pastedText, textUpTo } from '../text.ts';
import { dailyUsage, usageTotal } from '../usage.ts';
import { defineEndpoints, projectPath } from './endpoint.ts';

export const projectEndpoints = defineEndpoints({
  listProjects: {
    method: 'GET',
    path: '/projects',
    summary: 'List the projects you can see',
    access: 'account',
    query: pageQuery,
    response: pageOf(project),
  },
  createProject: {
    method: 'POST',
    path: '/projects',
    summary: 'Provision a repository, or adopt the URL or (admins only) path in `source`',
    access: 'account',
    body: z.strictObject({
      /** Without it, an adopted repository keeps its own name. */
      name: requiredName.optional(),
      source: pastedText(limits.pathCharacters).optional(),
    }),
    response: project,
    creates: true,
    idempotent: true,
  },
  seedExample: {
    method: 'POST',
    path: '/seed',
    summary: 'Get the example project, creating it if you can see none',
    access: 'account',
    body: noFields,
    response: project,
  },
  getProject: {
    method: 'GET',
    path: projectPath,
    summary: 'Get a project',
    access: 'viewer',
    response: project,
  },
  updateProject: {
    method: 'PATCH',
    path: projectPath,
    summary:
      "Change a project's name, its base branch, its source's access token, or how its tasks are run",
    access: 'maintainer',
    body: workSettings
      .extend({
        name: requiredName,
        baseBranch: pastedText(limits.branchCharacters),
        /** For a source that is reached over HTTP: a token, or `user:token`. It is never sent back. */
        accessToken: pastedText(limits.pathCharacters),
      })
      .partial(),
    response: project,
  },
  deleteProject: {
    method: 'DELETE',
    path: projectPath,
    summary: "Delete a project with its sessions and Rumo's clone, never its source",
    access: 'maintainer',
    query: z.object({ force: z.enum(['true', 'false']).optional() }),
  },
  listBranches: {
    method: 'GET',
    path: `${projectPath}/branches`,
    summary: 'Fetch the source, and list all its branches',
    access: 'viewer',
    response: pageOf(z.object({ name: z.string() })),
  },
  suggestCommands: {
    method: 'GET',
    path: `${projectPath}/suggested-commands`,
    summary:
      "Guess the setup, its inputs, the check and the preview command from the repository's files",
    access: 'viewer',
    response: suggestedCommands,
  },
  getLog: {
    method: 'GET',
    path: `${projectPath}/logs/:logId`,
    summary: 'Download all that a setup or a check printed',
    access: 'viewer',
    downloads: ['text/plain'],
  },
  getFile: {
    method: 'GET',
    path: `${projectPath}/file`,
    summary: 'Read a text file at a commit, by default the tip of the base branch',
    access: 'viewer',
    query: z.object({ path: textUpTo(limits.pathCharacters), commit: commitId.optional() }),
    response: repositoryFile,
  },
  findFiles: {
    method: 'GET',
    path: `${projectPath}/files`,
    summary: 'Find the files of the base branch, or of `ref`, whose paths best match `q`',
    access: 'viewer',
    query: z.object({ q: textUpTo(limits.queryCharacters).default(''), ref: refText.optional() }),
    response: pageOf(z.object({ path: z.string() })),
  },
  listDailyUsage: {
    method: 'GET',
    path: `${projectPath}/usage/daily`,
    summary: "Sum a project's recent usage by day, session kind and connection",
    access: 'viewer',
    query: z.object({
      days: queryInteger(1, 366).default(30),
      timeZone: pastedText(100).default('UTC'),
    }),
    response: pageOf(dailyUsage),
  },
  getProjectUsage: {
    method: 'GET',
    path: `${projectPath}/usage`,
    summary: 'Sum the tokens that a project has used, deleted sessions included',
    access: 'viewer',
    response: usageTotal,
  },
  listMembers: {
    method: 'GET',
    path: `${projectPath}/members`,
    summary: 'List members',
    access: 'viewer',
    query: pageQuery,
    response: pageOf(member),
  },
  setMember: {
    method: 'PUT',
    path: `${projectPath}/members/:userId`,
    summary: 'Add a member, or change their role',
    access: 'maintainer',
    body: z.strictObject({ role: projectRole }),
    response: member,
  },
  removeMember: {
    method: 'DELETE',
    path: `${projectPath}/members/:userId`,
    summary: 'Remove a member',
    access: 'maintainer',
  },
});
