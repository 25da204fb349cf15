import { randomUUID } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import {
  createClient,
  endpoints,
  excerpt,
  gathersEvidence,
  limits,
  type Run,
  type RunGroup,
  runGroup,
} from '@rumo/contract';
import { folderIdOf, removeFolder } from '@rumo/git';
import { findLimitMeans, Sandbox, type SandboxSettings } from '@rumo/sandbox';
import type { Logger } from 'pino';
import type { EngineContext } from './runs/run-context.ts';
import { unlessSilent } from './server/patience.ts';
import { announceEngine } from './server/presence.ts';
import { sweepFolder } from './server/sweep-folder.ts';

const sweepEveryMs = 10 * 60_000;
const claimWaitSeconds = 25;
/** A claim that leaves a group out does not hear when there is room in it again, so it is soon made anew. */
const partialClaimWaitSeconds = 1;
const retryMs = 1000;

export interface EngineOptions {
  apiUrl: string;
  engineToken: string;
  /** The server's own, or any other. */
  dataDir: string;
  /** What admins know it by. By default, the machine's name. */
  name?: string;
  sandbox: SandboxSettings;
  log: Logger;
  /** Is called when the server has first accepted the engine. */
  onJoined?: () => void;
}

/** Where an engine works when the data folder is not the server's. It gets swept, so it must hold no installation's data. */
export function ownFolderIn(dataDir: string): string {
  return path.join(dataDir, 'engine');
}

function fullGroups(runs: Run[]): RunGroup[] {
  return runGroup.options.filter(
    (group) => runs.filter((run) => run.group === group).length >= limits.runsOfAGroup,
  );
}

/** Whether the first run needs a folder that the other may still be using. */
function needsFolderOf(one: Run, other: Run): boolean {
  const isSameThread = one.sessionId === other.sessionId && one.task?.id === other.task?.id;
  const isBeside = gathersEvidence(one) || gathersEvidence(other);
  return (
    isSameThread &&
    (!isBeside || one.job === 'tidy' || (one.agent === other.agent && one.job === other.job))
  );
}

async function work(engine: EngineContext): Promise<void> {
  const { api, engineId, log, stopping } = engine;
  const runs = new Map<Promise<unknown>, Run>();
  let sweptAt = -Infinity;

  while (!stopping.aborted) {
    // Between claims, so that nothing is removed which a new run is about to use.
    if (!engine.sharesFolder && performance.now() - sweptAt > sweepEveryMs) {
      sweptAt = performance.now();
      await sweepFolder(engine, engineId).catch((error: unknown) =>
        log.warn({ err: error }, "Could not tidy the engine's folder"),
      );
    }
    try {
      const except = fullGroups([...runs.values()]);
      const { run } = await unlessSilent(stopping, (signal) =>
        api('claimRun', {
          body: {
            engineId,
            except,
            waitSeconds: except.length > 0 ? partialClaimWaitSeconds : claimWaitSeconds,
          },
          signal,
        }),
      );

      if (!run) continue;
      // The model and agent libraries are a third of Rumo's code, and starting need not wait for them.
      const { carryOut } = await import('./dispatch/carry-out.ts');
      // A run of the same task or conversation that has been stopped may not have let go of its folder yet.
      const earlier = [...runs]
        .filter(([, other]) => needsFolderOf(run, other))
        .map(([ended]) => ended);
      const ended: Promise<unknown> = carryOut(engine, run, Promise.all(earlier)).finally(() =>
        runs.delete(ended),
      );
      runs.set(ended, run);
    } catch (error) {
      // The engine's reports meet the same trouble, and warn of it.
      log.debug({ reason: String(error) }, 'A claim failed');
      await setTimeout(retryMs, null, { signal: stopping }).catch(() => null);
    }
  }
  await Promise.all(runs.keys());
}

/** Works on one of the queues of what belongs to no session. `claim` gives the work that it has leased, if any. */
async function workOnQueue(
  { log, stopping }: EngineContext,
  claim: () => Promise<(() => Promise<void>) | null>,
): Promise<void> {
  const underWay = new Set<Promise<unknown>>();
  while (!stopping.aborted) {
    const carryOut = await claim().catch(() =>
      setTimeout(retryMs, null, { signal: stopping }).catch(() => null),
    );
    if (!carryOut) continue;
    const ended: Promise<unknown> = carryOut()
      .catch((error: unknown) => log.warn({ err: error }, 'Could not end a trial or a preview'))
      .finally(() => underWay.delete(ended));
    underWay.add(ended);
  }
  await Promise.all(underWay);
}

function workOnTrials(engine: EngineContext): Promise<void> {
  const body = { engineId: engine.engineId, waitSeconds: claimWaitSeconds };
  return workOnQueue(engine, async () => {
    const { trial } = await unlessSilent(engine.stopping, (signal) =>
      engine.api('claimTrial', { body, signal }),
    );
    if (!trial) return null;
    const { runTrial } = await import('./tasks/trial.ts');
    return () => runTrial(engine, trial);
  });
}

function workOnPreviews(engine: EngineContext): Promise<void> {
  const body = { engineId: engine.engineId, waitSeconds: claimWaitSeconds };
  return workOnQueue(engine, async () => {
    const { preview } = await unlessSilent(engine.stopping, (signal) =>
      engine.api('claimPreview', { body, signal }),
    );
    if (!preview) return null;
    const { runPreview } = await import('./previews/run-preview.ts');
    return () => runPreview(engine, preview);
  });
}

/** Claims runs from the API and does them. Returns the function that stops it, ending its turns as interrupted. */
export function startEngine(options: EngineOptions): () => Promise<void> {
  const { apiUrl, engineToken, dataDir, name = hostname(), log } = options;
  const stop = new AbortController();
  const sandbox = new Sandbox(options.sandbox, { dataDir, apiUrl });
  const folderId = folderIdOf(dataDir);
  const engine = {
    api: createClient(endpoints, { origin: apiUrl, token: engineToken }),
    apiUrl,
    engineToken,
    engineId: randomUUID(),
    mcpHomes: path.join(realpathSync(tmpdir()), `rumo-mcp-${randomUUID()}`),
    log,
    sandbox,
    stopping: stop.signal,
  };
  const presence = announceEngine({
    ...engine,
    describe: async () => ({
      name: excerpt(name, limits.titleCharacters),
      folderId,
      sandboxProblem: await sandbox.findProblem(),
      limitMeans: await findLimitMeans(),
    }),
  });

  async function workOnAll(): Promise<void> {
    const joined = await presence.joined;
    if (!joined) return;
    options.onJoined?.();
    const { sharesFolder } = joined;
    const ready = {
      ...engine,
      sharesFolder,
      dataDir: sharesFolder ? dataDir : ownFolderIn(dataDir),
    };
    await Promise.all([work(ready), workOnTrials(ready), workOnPreviews(ready)]);
  }
  const finished = workOnAll();
  return async () => {
    stop.abort();
    await finished;
    await presence.leave();
    await removeFolder(engine.mcpHomes).catch((error: unknown) =>
      log.warn({ err: error }, "Could not remove the MCP servers' home folders"),
    );
  };
}
