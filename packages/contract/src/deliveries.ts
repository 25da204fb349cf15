import { z } from 'zod';
import { commitId, id, timestamp } from './primitives.ts';

export const delivery = z
  .object({
    id,
    branch: z.string(),
    commit: commitId,
    baseBranch: z.string(),
    baseCommit: commitId,
    /** What merges it, in a checkout of the source; `null` when Rumo has advanced the base itself. */
    mergeCommand: z.string().nullable(),
    /** Where to open a pull request, on GitHub and GitLab. */
    compareUrl: z.string().nullable(),
    createdAt: timestamp,
  })
  .meta({ id: 'Delivery' });
export type Delivery = z.output<typeof delivery>;
