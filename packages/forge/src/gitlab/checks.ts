import type { ExpandedMergeRequestSchema } from '@gitbeaker/core';
import type { ForgeCheck } from '@rumo/contract';
import { newestRuns } from '../feedback.ts';
import { unlessRefused } from '../forge-error.ts';
import { type GitLab, longPages } from './api.ts';

type Pipeline = NonNullable<ExpandedMergeRequestSchema['head_pipeline']>;

/** A job or a commit status. GitLab numbers both in one series, and lists a commit's jobs among its statuses. */
interface Run {
  id: number;
  name: string;
  status: string;
  allow_failure: boolean;
  summary: string;
  url: string | null;
}

const statuses: Record<string, ForgeCheck['status']> = {
  success: 'passed',
  failed: 'failed',
  canceled: 'skipped',
  skipped: 'skipped',
  manual: 'skipped',
};

function checkOf({ id, name, status, allow_failure: mayFail, summary, url }: Run): ForgeCheck {
  const outcome = status === 'failed' && mayFail ? 'skipped' : (statuses[status] ?? 'pending');
  return { id: `job-${id}`, name, status: outcome, summary, url };
}

/** Just after a push the pipeline is still the last commit's. It may also run on a trial merge of the commit. */
async function isPipelineOf({ commits, project }: GitLab, pipeline: Pipeline, commit: string) {
  if (pipeline.sha === commit) return true;
  if (!/^refs\/merge-requests\/\d+\/(merge|train)$/.test(pipeline.ref)) return false;
  const merge = await unlessRefused(commits.show(project, pipeline.sha));
  return merge?.parent_ids?.includes(commit) ?? false;
}

/** A bridge is a job that starts another pipeline. */
async function readJobs({ jobs, project }: GitLab, pipelineId: number): Promise<Run[]> {
  const lists = await Promise.all([
    jobs.all(project, { pipelineId, ...longPages }),
    jobs.allPipelineBridges(project, pipelineId, { ...longPages, showExpanded: false }),
  ]);
  return lists.flat().map((job) => ({
    ...job,
    summary: typeof job.failure_reason === 'string' ? job.failure_reason.replaceAll('_', ' ') : '',
    url: job.web_url,
  }));
}

async function readStatuses({ commits, project }: GitLab, commit: string): Promise<Run[]> {
  const all = await commits.allStatuses(project, commit, { ...longPages, all: false });
  return all.map((status) => ({
    ...status,
    summary: status.description ?? '',
    url: status.target_url,
  }));
}

export async function readChecks(
  gitlab: GitLab,
  commit: string,
  headPipeline: Pipeline | null,
): Promise<ForgeCheck[]> {
  const pipeline =
    headPipeline && (await isPipelineOf(gitlab, headPipeline, commit)) ? headPipeline : null;
  const [commitStatuses, jobs] = await Promise.all([
    unlessRefused(readStatuses(gitlab, commit)),
    pipeline && unlessRefused(readJobs(gitlab, pipeline.id)),
  ]);
  const runs = [...(commitStatuses ?? []), ...(jobs ?? [])];
  const checks = newestRuns(runs, ({ name }) => name).map(checkOf);
  if (pipeline?.status !== 'failed' || checks.some(({ status }) => status === 'failed'))
    return checks;

  // A pipeline whose configuration is wrong fails without any job.
  const { id, yaml_errors: errors, web_url: url } = pipeline;
  const summary = typeof errors === 'string' ? errors : '';
  return [...checks, { id: `pipeline-${id}`, name: 'pipeline', status: 'failed', summary, url }];
}
