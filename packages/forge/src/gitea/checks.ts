import type { ForgeCheck } from '@rumo/contract';
import { unlessRefused } from '../forge-error.ts';
import * as answers from './answers.ts';
import { allPages, type Gitea } from './api.ts';

const statuses: Record<string, ForgeCheck['status']> = {
  success: 'passed',
  failure: 'failed',
  error: 'failed',
  warning: 'skipped',
  skipped: 'skipped',
};

export async function readChecks(
  { api, owner, name }: Gitea,
  commit: string,
): Promise<ForgeCheck[]> {
  const newest = await unlessRefused(
    allPages(
      (page) => api.repos.repoGetCombinedStatusByRef(owner, name, commit, page),
      (data) => answers.combinedStatus.parse(data).statuses,
    ),
  );
  return (newest ?? []).map((status) => ({
    // Gitea numbers the statuses of each commit from one.
    id: `status-${commit}-${status.id}`,
    name: status.context,
    status: statuses[status.status] ?? 'pending',
    summary: status.description,
    url: status.target_url,
  }));
}

/** The status that Gitea Actions sets names its job only by linking to the job's page. */
export async function findJob(
  { api, owner, name }: Gitea,
  check: ForgeCheck,
): Promise<number | null> {
  const [, runPage, jobPage] = /(\/actions\/runs\/\d+)(\/jobs\/\d+)$/.exec(check.url ?? '') ?? [];
  if (!runPage || !jobPage) return null;
  const [, commit] = check.id.split('-');

  // The library is older than these routes.
  const runsPath = `/repos/${owner}/${name}/actions/runs`;
  const runs = await allPages(
    (page) => api.request<unknown>({ path: runsPath, query: { ...page, head_sha: commit } }),
    (data) => answers.runs.parse(data).workflow_runs,
  );
  const run = runs.find(({ html_url: url }) => url.endsWith(runPage));
  if (!run) return null;
  const jobs = await allPages(
    (query) => api.request<unknown>({ path: `${runsPath}/${run.id}/jobs`, query }),
    (data) => answers.jobs.parse(data).jobs,
  );
  return jobs.find(({ html_url: url }) => url.endsWith(jobPage))?.id ?? null;
}
