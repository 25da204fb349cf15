import { z } from 'zod';
import { checkpoint, evidence } from '../evidence.ts';
import { limits } from '../limits.ts';
import { commitId, noFields, pageOf } from '../primitives.ts';
import { task } from '../tasks.ts';
import { textUpTo } from '../text.ts';
import { defineEndpoints, projectPath, taskPath } from './endpoint.ts';

const path = textUpTo(limits.pathCharacters);
const reads = { method: 'GET', access: 'viewer' } as const;

export const pictureTypes = {
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
  avif: 'image/avif',
  ico: 'image/x-icon',
  svg: 'image/svg+xml',
};

export const evidenceEndpoints = defineEndpoints({
  getEvidence: {
    ...reads,
    path: `${taskPath}/evidence`,
    summary: "Get what Rumo has run and computed on a task's current commit",
    response: evidence,
  },
  reviewTask: {
    method: 'POST',
    path: `${taskPath}/review`,
    summary: "Start the Reviewer on a task's current commit",
    access: 'developer',
    body: noFields,
    response: task,
    idempotent: true,
  },
  listCheckpoints: {
    ...reads,
    path: `${taskPath}/checkpoints`,
    summary: 'List the states that a task can go back to, newest first',
    response: pageOf(checkpoint),
  },
  restoreTask: {
    method: 'POST',
    path: `${taskPath}/restore`,
    summary: 'Give a task the files of one of its checkpoints, in a new commit, and check it',
    access: 'developer',
    body: z.strictObject({ commit: commitId }),
    response: task,
    idempotent: true,
  },
  editTaskFile: {
    method: 'PUT',
    path: `${taskPath}/files`,
    summary: 'Write one text file of a task, if the task still is at `commit`, and check it',
    access: 'developer',
    body: z.strictObject({ path, content: textUpTo(limits.editCharacters), commit: commitId }),
    response: task,
    idempotent: true,
  },
  getPicture: {
    ...reads,
    path: `${projectPath}/picture`,
    summary: 'Read a picture at a commit',
    query: z.object({ path, commit: commitId }),
    downloads: [...new Set(Object.values(pictureTypes))],
  },
});
