import { z } from 'zod';
import { commitId, id } from './primitives.ts';
import { run } from './runs.ts';
import { storableText } from './text.ts';

/** `silent` is a command that has run for a while, and does not listen on its port yet. */
const underWay = ['preparing', 'starting', 'silent', 'running'] as const;

/** Each of these says why it ended. */
const previewEnding = z.enum([
  'stopped',
  'idle',
  /** Its task has ended, or its workstream has closed. */
  'finished',
  /** It made room for another preview of the project. */
  'replaced',
  'interrupted',
  'no_engine',
  'no_sandbox',
  'setup_failed',
  'exited',
  'never_listened',
  'failed',
]);
export type PreviewEnding = z.output<typeof previewEnding>;

export const previewStatus = z.enum(['queued', ...underWay, ...previewEnding.options]);
export type PreviewStatus = z.output<typeof previewStatus>;

/** What an engine says of a preview. */
export const previewProgress = z.strictObject({
  status: previewStatus.exclude(['queued']),
  /** Whose files it serves. */
  commit: commitId.nullable(),
  /** The end of what the setup and the command have printed. */
  log: storableText,
  /** Only where the sandbox shares the machine's loopback. Elsewhere it is reached by a socket in its folder. */
  sharedPort: z.int().nullable(),
});
export type PreviewProgress = z.output<typeof previewProgress>;

export const preview = previewProgress.omit({ sharedPort: true }).extend({
  status: previewStatus,
  /** Whether it is starting or running. If not, `status` says why it ended. */
  isLive: z.boolean(),
  command: z.string(),
  /** It admits only members of the project. */
  url: z.string(),
});
export type Preview = z.output<typeof preview>;

/** The files that a preview is to serve. */
export const previewTarget = z.object({
  commit: commitId,
  /** The nearest commit that holds no unmerged work. */
  baseCommit: commitId,
  /** Whether a person has let the agent that wrote them onto the network. */
  hasHadNetwork: z.boolean(),
});
export type PreviewTarget = z.output<typeof previewTarget>;

export const claimedPreview = z.object({
  fencingToken: id,
  command: z.string(),
  /** The name by which browsers ask for it. */
  hostname: z.string(),
  project: run.shape.project,
});
export type ClaimedPreview = z.output<typeof claimedPreview>;
