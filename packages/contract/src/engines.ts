import { z } from 'zod';
import { limitMeans } from './command-limits.ts';
import { limits } from './limits.ts';
import { id, timestamp } from './primitives.ts';
import { storableText, textUpTo } from './text.ts';

/** What an engine says of itself, every few seconds. */
export const engineReport = z.strictObject({
  name: textUpTo(limits.titleCharacters),
  /** Of its data folder. Engines with the same one have the same worktrees. */
  folderId: id,
  /** Why its sandbox does not work. */
  sandboxProblem: storableText.nullable(),
  limitMeans,
});
export type EngineReport = z.output<typeof engineReport>;

/** One running `rumo engine`, or the engine inside a `rumo serve`. */
export const engine = z
  .object({
    id,
    name: z.string(),
    /** One that is `draining` finishes what it has and takes nothing new. One that is `lost` has gone silent. */
    status: z.enum(['working', 'draining', 'lost']),
    /** Whether it works in the server's own data folder. */
    sharesFolder: z.boolean(),
    sandboxProblem: z.string().nullable(),
    limitMeans,
    /** The runs that it holds, by group. It has room for `limits.runsOfAGroup` of each. */
    load: z.object({ conversation: z.int(), task: z.int(), merge: z.int() }),
    lastSeenAt: timestamp,
  })
  .meta({ id: 'Engine' });
export type Engine = z.output<typeof engine>;

/** In a claim. An engine that gives none is taken to share the server's folder. */
export const claimingEngine = id.optional();

/** These speak git's protocol and HTTP/2, and so are no endpoints. Both take the engine token and a `Fencing-Token`. */
export const engineGitPath = '/api/internal/git';
export const previewTunnelPath = '/api/internal/previews/tunnel';

/** What an engine pushes to. It only brings objects in, and the server keeps no such branch. */
export const incomingRef = 'refs/heads/incoming';
