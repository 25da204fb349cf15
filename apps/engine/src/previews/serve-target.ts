import type { PreviewEnding, PreviewTarget } from '@rumo/contract';
import { checkOut, previewSocketOf } from '@rumo/git';
import { openServerShell, type RunningCommand, type ServerAddress } from '@rumo/sandbox';
import { hiddenFrom } from '../runs/run-context.ts';
import { describeRefusedHosts } from '../worktrees/refused-hosts.ts';
import { sandboxAccess } from '../worktrees/sandbox-access.ts';
import { openTunnel } from './open-tunnel.ts';
import { needsNewSetup } from './prepare-folder.ts';
import { nextTarget, type PreviewJob } from './preview-job.ts';
import { waitUntilListening } from './wait-until-listening.ts';

const readOutputEveryMs = 250;
const silentAfterMs = 15_000;

/** Changes only the files that differ, as an editor would, so that hot reload fires. Ends with a target that needs a new setup. */
async function follow(job: PreviewJob, from: string): Promise<PreviewTarget> {
  const { workFolder, sandbox, reporter } = job;
  const { folder, gitDir, clone } = workFolder;
  const reach = { folder, writable: [folder, gitDir], readOnly: [clone], hidden: hiddenFrom(job) };
  const confined = { ...workFolder, confine: (argv: string[]) => sandbox.confine(argv, reach) };
  for (let commit = from; ;) {
    const target = await nextTarget(job, commit);
    if (await needsNewSetup(job, commit, target.commit)) return target;
    ({ commit } = target);
    await checkOut(confined, commit);
    await reporter.update({ commit });
  }
}

/** Waits for the command to end, and ends one that does not listen in the time that any command has. */
async function watch(
  { reporter, run, signal }: PreviewJob,
  command: RunningCommand,
  address: ServerAddress,
): Promise<PreviewEnding> {
  const waiting = new AbortController();
  const timers = [
    setTimeout(() => void reporter.update({ status: 'silent' }), silentAfterMs),
    setTimeout(() => waiting.abort(), run.project.commandTimeoutSeconds * 1000),
  ];
  const isListening = await Promise.race([
    waitUntilListening(address, waiting.signal),
    command.ended.then(() => false),
  ]).finally(() => {
    for (const timer of timers) clearTimeout(timer);
    waiting.abort();
  });
  signal.throwIfAborted();
  if (isListening) await reporter.update({ status: 'running' });
  else command.end();

  const { exitCode, refusedHosts } = await command.ended;
  const notes = [
    exitCode !== null && `[Exit code ${exitCode}]`,
    describeRefusedHosts(refusedHosts),
  ];
  reporter.print([command.takeOutput().trimEnd(), ...notes].filter(Boolean).join('\n'));
  return isListening || exitCode !== null ? 'exited' : 'never_listened';
}

/** Runs the command in a folder that has been prepared. Says how it ended, or what to start it again on. */
export async function serveTarget(
  outer: PreviewJob,
  { commit }: PreviewTarget,
): Promise<PreviewEnding | PreviewTarget> {
  const { sandbox, workFolder, reporter, preview } = outer;
  const env = {
    HOST: '127.0.0.1',
    BROWSER: 'none',
    PREVIEW_HOST: preview.hostname,
    // Vite refuses a name that it has not been told of.
    __VITE_ADDITIONAL_SERVER_ALLOWED_HOSTS: preview.hostname,
  };
  const access = { ...sandboxAccess(outer, workFolder, false), env };
  const { shell, address } = await openServerShell(sandbox, access, previewSocketOf(workFolder));
  const done = new AbortController();
  const job = { ...outer, signal: AbortSignal.any([outer.signal, done.signal]) };
  let reading: NodeJS.Timeout | undefined;
  let work: Promise<PreviewEnding | PreviewTarget>[] = [];
  try {
    reporter.print(`$ ${preview.command}\n`);
    if (!job.sharesFolder) await openTunnel(job, address);
    await reporter.update({
      status: 'starting',
      sharedPort: job.sharesFolder ? address.sharedPort : null,
    });
    const command = shell.start(preview.command, { signal: job.signal });
    reading = setInterval(() => reporter.print(command.takeOutput()), readOutputEveryMs);
    work = [watch(job, command, address), follow(job, commit)];
    return await Promise.race(work);
  } finally {
    clearInterval(reading);
    done.abort();
    await Promise.allSettled([...work, shell.close()]);
  }
}
