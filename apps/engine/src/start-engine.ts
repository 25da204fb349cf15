import { randomUUID } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import {
  createClient,
  endpoints,
  gathersEvidence,
  type Run,
  type RunGroup,
  runGroup,
} from '@rumo/contract';
import { Sandbox, type SandboxSettings } from '@rumo/sandbox';
import type { Logger } from 'pino';
import type { EngineContext } from './runs/run-context.ts';

/** Of each group of runs. */
const maxRunsAtOnce = 16;
const claimWaitSeconds = 25;
/** A claim that leaves a group out does not hear when there is room in it again, so it is soon made anew. */
const partialClaimWaitSeconds = 1;
const retryMs = 1000;

export interface EngineOptions {
  apiUrl: string;
  engineToken: string;
  /** The same folder as the API's: Rumo's clones are in it. */
  dataDir: string;
  sandbox: SandboxSettings;
  log: Logger;
}

function fullGroups(runs: Run[]): RunGroup[] {
  return runGroup.options.filter(
    (group) => runs.filter((run) => run.group === group).length >= maxRunsAtOnce,
  );
}

/** Whether the first run needs a folder that the other may still be using. */
function sharesFolder(one: Run, other: Run): boolean {
  const isSameThread = one.sessionId === other.sessionId && one.task?.id === other.task?.id;
  const isBeside = gathersEvidence(one) || gathersEvidence(other);
  return (
    isSameThread &&
    (!isBeside || one.job === 'tidy' || (one.agent === other.agent && one.job === other.job))
  );
}

async function work(engine: EngineContext): Promise<void> {
  const { api, log, stopping } = engine;
  const runs = new Map<Promise<unknown>, Run>();
  let isCutOff = false;

  while (!stopping.aborted) {
    try {
      const except = fullGroups([...runs.values()]);
      const { run } = await api('claimRun', {
        body: {
          except,
          waitSeconds: except.length > 0 ? partialClaimWaitSeconds : claimWaitSeconds,
        },
        signal: stopping,
      });
      isCutOff = false;
      if (!run) continue;
      // The model and agent libraries are a third of Rumo's code, and starting need not wait for them.
      const { carryOut } = await import('./dispatch/carry-out.ts');
      // A run of the same task or conversation that has been stopped may not have let go of its folder yet.
      const earlier = [...runs]
        .filter(([, other]) => sharesFolder(run, other))
        .map(([ended]) => ended);
      const ended: Promise<unknown> = carryOut(engine, run, Promise.all(earlier)).finally(() =>
        runs.delete(ended),
      );
      runs.set(ended, run);
    } catch (error) {
      if (!isCutOff && !stopping.aborted)
        log.warn({ reason: String(error) }, 'Cannot claim work from the API; still trying');
      isCutOff = true;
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
    // The loop that claims runs meets the same trouble, and logs it.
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
  const asking = { body: { waitSeconds: claimWaitSeconds }, signal: engine.stopping };
  return workOnQueue(engine, async () => {
    const { trial } = await engine.api('claimTrial', asking);
    if (!trial) return null;
    const { runTrial } = await import('./tasks/trial.ts');
    return () => runTrial(engine, trial);
  });
}

function workOnPreviews(engine: EngineContext): Promise<void> {
  const asking = { body: { waitSeconds: claimWaitSeconds }, signal: engine.stopping };
  return workOnQueue(engine, async () => {
    const { preview } = await engine.api('claimPreview', asking);
    if (!preview) return null;
    const { runPreview } = await import('./previews/run-preview.ts');
    return () => runPreview(engine, preview);
  });
}

/** Claims runs from the API and does them. Returns the function that stops it, ending its turns as interrupted. */
export function startEngine({
  apiUrl,
  engineToken,
  dataDir,
  sandbox,
  log,
}: EngineOptions): () => Promise<void> {
  const stop = new AbortController();
  const api = createClient(endpoints, { origin: apiUrl, token: engineToken });
  const engine = {
    api,
    dataDir,
    mcpHomes: path.join(realpathSync(tmpdir()), `rumo-mcp-${randomUUID()}`),
    log,
    sandbox: new Sandbox(sandbox, { dataDir, apiUrl }),
    stopping: stop.signal,
  };
  const finished = Promise.all([work(engine), workOnTrials(engine), workOnPreviews(engine)]);
  return async () => {
    stop.abort();
    await finished;
    await rm(engine.mcpHomes, { recursive: true, force: true }).catch((error: unknown) =>
      log.warn({ err: error }, "Could not remove the MCP servers' home folders"),
    );
  };
}
