import { randomUUID } from 'node:crypto';
import { type Actor, type BodyOf, excerpt, type ResponseOf, toStorable } from '@rumo/contract';
import { ForgeError } from '@rumo/forge';
import { attach } from '../attachments/attach.ts';
import { appendSessionEvent } from '../events/append-session-event.ts';
import { assertSessionTakes } from '../events/assert-session-takes.ts';
import type { SessionKey } from '../events/session-key.ts';
import { findIssueLink, type IssueLink, readIssue } from '../forges/issues.ts';
import type { Context } from '../platform/context.ts';
import { lockProjectAndSession } from '../platform/database/locks.ts';
import { invalidFields } from '../platform/errors.ts';
import type { Once } from '../platform/http/routes.ts';
import { getSession } from '../sessions/get-session.ts';
import { addTask } from '../tasks/add-task.ts';
import { changeTasks } from '../tasks/change-tasks.ts';
import { showTask } from '../tasks/read-tasks.ts';
import { findBranches, openWorkstream } from '../workstreams/open-workstream.ts';
import { showWorkstream } from '../workstreams/show-workstreams.ts';
import { activateExecution } from './activate-execution.ts';
import { findLeadUp } from './lead-up.ts';

const titleCharacters = 80;

/** The first line that has a word in it, cut between words. */
function titleOf(text: string): string {
  const line = (text.split('\n').find((each) => /[\p{L}\p{N}]/u.test(each)) ?? text)
    .trim()
    .replace(/\s+/g, ' ');
  return excerpt(line, titleCharacters).replace(/(?<=.{40}) \S*…$/u, '…');
}

async function findIssueTitle(ctx: Context, projectId: string, link: IssueLink): Promise<string> {
  try {
    return toStorable((await readIssue(ctx, projectId, link)).title);
  } catch (error) {
    if (error instanceof ForgeError) return `Issue ${link.number}`;
    throw error;
  }
}

/** "Build it now": what a person typed becomes one task, with no plan, and by default in a workstream of its own. */
export async function build(
  root: Context,
  {
    actor,
    text,
    attachmentIds,
    baseBranch,
    workstreamId: named,
    ...origin
  }: BodyOf<'build'> & SessionKey & { actor: Actor },
  once: Once<ResponseOf<'build'>>,
): Promise<ResponseOf<'build'>> {
  const { projectId, sessionId } = origin;
  await assertSessionTakes(root, sessionId, 'workstream.requested');
  if (named && baseBranch)
    throw invalidFields([{ field: 'baseBranch', message: 'is only for a new workstream' }]);
  const branches = await findBranches(root, projectId, baseBranch);
  const issue = await findIssueLink(root, projectId, text);
  const title = titleOf(issue ? await findIssueTitle(root, projectId, issue) : text);

  return once((outer) =>
    outer.transaction(async (ctx) => {
      await lockProjectAndSession(ctx, origin);
      const { brief, attachmentIds: earlier } = await findLeadUp(ctx, sessionId);
      const home = {
        projectId,
        sessionId: (await activateExecution(ctx, { ...origin, actor })).id,
      };
      const fields = {
        ...branches,
        actor,
        title,
        isUnnamed: true,
        originSessionId: sessionId,
        issueUrl: issue?.url,
      };
      const workstreamId = named ?? (await openWorkstream(ctx, home, fields));
      await appendSessionEvent(ctx, {
        sessionId,
        actor,
        type: 'workstream.requested',
        payload: {
          workstreamId,
          title,
          text,
          attachments: await attach(ctx, origin, attachmentIds),
        },
      });

      const taskId = randomUUID();
      const task = { title, description: text, acceptanceCriteria: [], dependsOn: [], brief };
      const attachments = await attach(ctx, home, [...earlier, ...(attachmentIds ?? [])]);
      await changeTasks(ctx, home, () =>
        addTask(ctx, home, {
          ...task,
          id: taskId,
          workstreamId,
          origin: 'request',
          actor,
          attachments,
        }),
      );
      return {
        session: await getSession(ctx, { id: home.sessionId }),
        workstream: await showWorkstream(ctx, { projectId, workstreamId }),
        task: await showTask(ctx, { projectId, taskId }),
      };
    }),
  );
}
