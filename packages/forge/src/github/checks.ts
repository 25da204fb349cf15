import type { ForgeCheck } from '@rumo/contract';
import { newestRuns } from '../feedback.ts';
import { unlessRefused } from '../forge-error.ts';
import { allPages, type GitHub } from './api.ts';

/** Holds both the conclusions of check runs and the states of commit statuses. */
const statuses: Record<string, ForgeCheck['status']> = {
  success: 'passed',
  failure: 'failed',
  error: 'failed',
  timed_out: 'failed',
  startup_failure: 'failed',
  action_required: 'failed',
  cancelled: 'skipped',
  neutral: 'skipped',
  skipped: 'skipped',
  stale: 'skipped',
};
const statusOf = (outcome: string | null) => statuses[outcome ?? ''] ?? 'pending';

async function readWorkflowRuns({ request, repository }: GitHub, commit: string) {
  const route = 'GET /repos/{owner}/{repo}/actions/runs';
  const runs = await unlessRefused(
    allPages(
      (page) => request(route, { ...repository, head_sha: commit, ...page }),
      (data) => data.workflow_runs,
    ),
  );
  return (runs ?? []).map((run) => ({ ...run, workflow: `${run.workflow_id} ${run.event}` }));
}

async function readCheckRuns(github: GitHub, commit: string): Promise<ForgeCheck[]> {
  const route = 'GET /repos/{owner}/{repo}/commits/{ref}/check-runs';
  const runs = await allPages(
    (page) => github.request(route, { ...github.repository, ref: commit, ...page }),
    (data) => data.check_runs,
  );
  // Two runs of one name may be one workflow's job run twice, or the jobs of two workflows.
  const hasNamesakes = new Set(runs.map(({ name }) => name)).size < runs.length;
  const workflowRuns = hasNamesakes ? await readWorkflowRuns(github, commit) : [];
  const workflowOf = (suite: number | undefined) =>
    workflowRuns.find((run) => run.check_suite_id === suite)?.workflow ?? suite;

  return newestRuns(runs, (run) => `${workflowOf(run.check_suite?.id)} ${run.name}`).map((run) => ({
    id: `${run.app?.slug === 'github-actions' ? 'job' : 'run'}-${run.id}`,
    name: run.name,
    status: statusOf(run.conclusion),
    summary: run.output.title ?? '',
    url: run.html_url,
  }));
}

/** A token that may not read check runs, as a fine-grained one may not, can still read these. */
async function readJobs(github: GitHub, commit: string): Promise<ForgeCheck[]> {
  const route = 'GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs';
  const checks: ForgeCheck[] = [];
  for (const run of newestRuns(await readWorkflowRuns(github, commit), (run) => run.workflow)) {
    const jobs = await allPages(
      (page) => github.request(route, { ...github.repository, run_id: run.id, ...page }),
      (data) => data.jobs,
    );
    for (const { id, name, conclusion, html_url: url } of jobs)
      checks.push({ id: `job-${id}`, name, status: statusOf(conclusion), summary: '', url });
  }
  return checks;
}

async function readStatuses({ request, repository }: GitHub, ref: string): Promise<ForgeCheck[]> {
  const route = 'GET /repos/{owner}/{repo}/commits/{ref}/status';
  const newest = await allPages(
    (page) => request(route, { ...repository, ref, ...page }),
    (data) => data.statuses,
  );
  return newest.map((status) => ({
    id: `status-${status.id}`,
    name: status.context,
    status: statusOf(status.state),
    summary: status.description ?? '',
    url: status.target_url,
  }));
}

export async function readChecks(github: GitHub, commit: string): Promise<ForgeCheck[]> {
  const runs =
    (await unlessRefused(readCheckRuns(github, commit))) ?? (await readJobs(github, commit));
  return [...runs, ...((await unlessRefused(readStatuses(github, commit))) ?? [])];
}
