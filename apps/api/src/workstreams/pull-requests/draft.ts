import { findFlags } from '@rumo/evidence';
import {
  type Change,
  clonePath,
  type Commit,
  GitError,
  isSameCommit,
  listCommits,
  listFiles,
  readFile,
  type Snapshot,
} from '@rumo/git';
import { readRecorded } from '../../evidence/get-evidence.ts';
import type { Context } from '../../platform/context.ts';
import type { WorkstreamRow } from '../../platform/database/client.ts';
import { getProjectRow } from '../../projects/get-project.ts';
import { findModels } from '../../tasks/credit.ts';
import { findTasks } from '../../tasks/read-tasks.ts';
import { changeOf } from '../../tasks/task-diff.ts';
import type { TaskState } from '../../tasks/task-state.ts';
import { previewDelivery } from '../pending-work.ts';
import { checkOf, workOf } from '../rows.ts';
import { type BodyFacts, writeBody } from './write-body.ts';

/** Where GitHub, Gitea, Forgejo and GitLab look for the template that they use unasked. */
const templatePath =
  /^((\.github|\.gitea|\.forgejo|docs)\/)?pull_request_template\.(md|txt)$|^\.gitlab\/merge_request_templates\/default\.md$/i;
const templateBytes = 30_000;

async function findTemplate(base: Snapshot): Promise<string | undefined> {
  const found = (await listFiles(base)).find(({ path }) => templatePath.test(path));
  try {
    return found && (await readFile(base, found.path, templateBytes)).text;
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}

interface Work {
  task: TaskState;
  /** Its change as it was reviewed, and the commit that merged it. */
  reviewed: Change;
  commit: Commit;
}

/** The merged tasks that changed something, but for those that an earlier pull request took to the base. */
async function findProposed(ctx: Context, row: WorkstreamRow): Promise<Work[]> {
  const clone = clonePath(ctx.dataDir, row.projectId);
  const all: Work[] = [];
  for (const task of await findTasks(ctx, { workstreamId: row.id, statuses: ['merged'] })) {
    const reviewed = await changeOf(ctx, task);
    if (!reviewed || !task.hasOwnCommit || task.mergeCommit === null || task.origin === 'conflict')
      continue;
    for (const commit of await listCommits(clone, task.mergeCommit, { limit: 1 }))
      all.push({ task, reviewed, commit });
  }
  const { remaining = [] } = (await previewDelivery(ctx, row)) ?? {};
  const proposed = all.filter(({ commit }) => remaining.some((each) => isSameCommit(each, commit)));
  // People may have squashed the branch itself, after which no commit can be recognised.
  return proposed.length > 0 ? proposed : all;
}

/** The title of "Build it now" is a prompt, and that of feedback says nothing, so such a task is told by its commit's subject. */
function titleOf({ task, commit }: Work): string {
  return task.origin === 'written' ? task.title : commit.subject;
}

async function describeTask(ctx: Context, work: Work): Promise<BodyFacts['tasks'][number]> {
  return { title: titleOf(work), ...(await readRecorded(ctx, work.task, work.reviewed)) };
}

function reasonOf({ task }: Work): string {
  return task.message?.split('\n').slice(1).join('\n').trim() ?? '';
}

/** The title and the body that Rumo would give the workstream's pull request as it stands. */
export async function draftPullRequest(
  ctx: Context,
  row: WorkstreamRow,
): Promise<{ title: string; body: string }> {
  const proposed = await findProposed(ctx, row);

  const clone = clonePath(ctx.dataDir, row.projectId);
  const [check, work] = [checkOf(row), workOf(row)];
  const facts = {
    summary: row.brief || proposed.map(reasonOf).filter(Boolean).join('\n\n'),
    issueUrl: row.issueUrl,
    tasks: await Promise.all(proposed.map((each) => describeTask(ctx, each))),
    flags: work ? await findFlags(clone, work, await getProjectRow(ctx, row.projectId)) : [],
    commit: row.commit,
    check: check?.commit === row.commit ? check : null,
    models: await findModels(
      ctx,
      proposed.map(({ task }) => task.id),
    ),
  };
  const template = row.baseCommit
    ? await findTemplate({ clone, commit: row.baseCommit })
    : undefined;
  return { title: row.title, body: writeBody(facts, template) };
}
