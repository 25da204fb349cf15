import type { PreviewTarget } from '@rumo/contract';
import type { WorkFolder } from '@rumo/git';
import type { ProjectJob } from '../worktrees/project-command.ts';
import { addFiles, setUp, SetupError, setupKeyOf, trustedSetup } from '../worktrees/set-up.ts';

/**
 * The rule is a check's. An agent's files are set up with only the allowed hosts, until a person has let
 * that agent onto the network. In a project that allows no host, the base's setup stands in.
 */
async function setUpFor(
  job: ProjectJob,
  workFolder: WorkFolder,
  { commit, baseCommit, hasHadNetwork: network }: PreviewTarget,
): Promise<void> {
  const { allowedHosts, setupInputs } = job.run.project;
  const base = await trustedSetup(job, baseCommit);
  const own = { commit, key: await setupKeyOf(job, commit), isTrusted: false, network };
  if (own.key === base.key) return setUp(job, workFolder, base);
  if (network || allowedHosts.length > 0) return setUp(job, workFolder, own);
  if (setupInputs.length === 0) return setUp(job, workFolder, base);
  // A named input has changed, so the setup is worth a try: it may need no host.
  return setUp(job, workFolder, own).catch((error: unknown) => {
    if (!(error instanceof SetupError)) throw error;
    return setUp(job, workFolder, base);
  });
}

export async function prepareFolder(
  job: ProjectJob,
  workFolder: WorkFolder,
  target: PreviewTarget,
): Promise<void> {
  await setUpFor(job, workFolder, target);
  await addFiles(workFolder, target.commit);
}

/** With no named inputs every change would count, and nothing would ever reload in place. */
export async function needsNewSetup(job: ProjectJob, from: string, to: string): Promise<boolean> {
  if (job.run.project.setupInputs.length === 0) return false;
  return (await setupKeyOf(job, from)) !== (await setupKeyOf(job, to));
}
