import { excerpt, limits } from '@rumo/contract';
import { clonePath, GitError, listCommits, listFiles, readFile, type Snapshot } from '@rumo/git';
import type { Context } from '../../platform/context.ts';
import type { WorkstreamRow } from '../../platform/database/client.ts';
import { findModels } from '../../tasks/credit.ts';
import { findTasks } from '../../tasks/read-tasks.ts';
import type { TaskState } from '../../tasks/task-state.ts';
import { checkOf } from '../rows.ts';
import { writeBody } from './write-body.ts';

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

/** What a person typed for "Build it now" is a prompt, so such a task is told by its commit's subject. */
async function describeTask(
  clone: string,
  { origin, title, mergeCommit, message }: TaskState,
): Promise<{ title: string; body: string }> {
  const body = message?.split('\n').slice(1).join('\n').trim() ?? '';
  const [commit] =
    origin === 'request' && mergeCommit ? await listCommits(clone, mergeCommit, { limit: 1 }) : [];
  return { title: commit?.subject ?? title, body };
}

/** The title and the body that Rumo would give the workstream's pull request as it stands. */
export async function draftPullRequest(
  ctx: Context,
  row: WorkstreamRow,
): Promise<{ title: string; body: string }> {
  const clone = clonePath(ctx.dataDir, row.projectId);
  const merged = await findTasks(ctx, { workstreamId: row.id, statuses: ['merged'] });
  const withWork = merged.filter(({ hasOwnCommit }) => hasOwnCommit);
  const listed = withWork.filter(({ origin }) => origin !== 'conflict');
  const described = await Promise.all(listed.map((task) => describeTask(clone, task)));
  const check = checkOf(row);

  const title = described[listed.findIndex((task) => task.title === row.title)]?.title ?? row.title;
  const facts = {
    summary:
      row.brief ||
      described
        .map(({ body }) => body)
        .filter(Boolean)
        .join('\n\n') ||
      title,
    issueUrl: row.issueUrl,
    tasks: described.map((task) => task.title),
    check: check?.commit === row.commit ? check : null,
    models: await findModels(
      ctx,
      withWork.map(({ id }) => id),
    ),
  };
  const template = row.baseCommit
    ? await findTemplate({ clone, commit: row.baseCommit })
    : undefined;
  return { title: excerpt(title, limits.titleCharacters - 1), body: writeBody(facts, template) };
}
