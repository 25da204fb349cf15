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

const jobPage = /\/actions\/runs\/\d+\/jobs\/\d+$/;

/** The status that Gitea Actions sets names its job only by linking to the job's page. */
export async function findFailedJob(
  { api, owner, name }: Gitea,
  check: ForgeCheck,
): Promise<number | null> {
  const page = jobPage.exec(check.url ?? '')?.[0];
  if (!page) return null;
  // The library is older than this route.
  const path = `/repos/${owner}/${name}/actions/jobs`;
  const jobs = await unlessRefused(
    allPages(
      (query) => api.request<unknown>({ path, query: { ...query, status: 'failure' } }),
      (data) => answers.jobs.parse(data).jobs,
    ),
  );
  return jobs?.find((job) => job.html_url.endsWith(page))?.id ?? null;
}
