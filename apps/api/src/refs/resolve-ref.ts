import {
  excerpt,
  refOfPullRequest,
  refOfWorkstream,
  type Subject,
  toStorable,
  workingRef,
} from '@rumo/contract';
import {
  branchTip,
  clonePath,
  commitUncommittedWork,
  fetchRef,
  findCommit,
  findParting,
  isCheckout,
  type Source,
} from '@rumo/git';
import { findForgeClient } from '../forges/project-forge.ts';
import type { Context } from '../platform/context.ts';
import type { ProjectRow } from '../platform/database/client.ts';
import { invalidFields, type RumoError } from '../platform/errors.ts';
import { tryToFetch } from '../projects/read-repository.ts';
import { sourceOf } from '../projects/source.ts';
import { workOf } from '../workstreams/rows.ts';
import { findRevision } from './find-revision.ts';
import { readRef } from './read-ref.ts';

const descriptionCharacters = 6000;
const leftOutNames = 20;

interface Repository {
  ctx: Context;
  project: ProjectRow;
  clone: string;
  source: Source | null;
}

function badRef(message: string): RumoError {
  return invalidFields([{ field: 'ref', message }]);
}

async function compareWith(
  clone: string,
  commit: string,
  branch: string,
): Promise<Subject['base']> {
  const parting = await findParting(clone, commit, await branchTip(clone, branch));
  return parting ? { branch, commit: parting } : undefined;
}

async function resolveWorking({ clone, source }: Repository): Promise<Subject> {
  if (!source || !isCheckout(source))
    throw badRef(
      `can be "${workingRef}" only in a project that was added by the path of a checkout`,
    );
  const { commit, head, branch, leftOut } = await commitUncommittedWork(clone, source);
  return {
    ref: workingRef,
    kind: 'working',
    commit,
    base: { branch: branch ?? head.slice(0, 7), commit: head },
    leftOut: leftOut.length > 0 ? leftOut.slice(0, leftOutNames).map(toStorable) : undefined,
  };
}

async function resolveWorkstream(repository: Repository, id: string): Promise<Subject> {
  const { ctx, project, clone } = repository;
  const row = await ctx.db.workstream.findUnique({ where: { id, projectId: project.id } });
  if (!row) throw badRef('names no workstream of this project');
  const work = workOf(row);
  // Until a task has started, a workstream is its base branch.
  const refreshError = work ? undefined : await tryToFetch(ctx, project);
  const commit = work?.commit ?? (await branchTip(clone, row.baseBranch));
  const base = { branch: row.baseBranch, commit: work?.baseCommit ?? commit };
  return {
    ref: refOfWorkstream(id),
    kind: 'workstream',
    title: row.title,
    commit,
    base,
    refreshError,
  };
}

/** Its commits come by git, so one from a fork works too. Only its words and its base need a forge. */
async function resolvePullRequest(repository: Repository, number: number): Promise<Subject> {
  const { ctx, project, clone, source } = repository;
  const heads = [`refs/pull/${number}/head`, `refs/merge-requests/${number}/head`];
  const commit = source && (await fetchRef(clone, source, heads));
  if (!commit) throw badRef(`names pull request ${number}, which the repository does not have`);
  const forge = await findForgeClient(ctx, project.id);
  const [proposal, refreshError] = await Promise.all([
    forge?.readProposal(number),
    tryToFetch(ctx, project),
  ]);
  const hasBase = proposal && (await findCommit(clone, `refs/heads/${proposal.base}`));
  return {
    ref: refOfPullRequest(number),
    kind: 'pull',
    title: proposal && toStorable(proposal.title),
    description: proposal && toStorable(excerpt(proposal.body, descriptionCharacters)),
    commit,
    base: await compareWith(clone, commit, hasBase ? proposal.base : project.baseBranch),
    refreshError,
  };
}

async function resolveRevision(repository: Repository, name: string): Promise<Subject | undefined> {
  const { ctx, project, clone } = repository;
  const refreshError = await tryToFetch(ctx, project);
  const found = await findRevision(clone, name, project.baseBranch);
  if (!found) {
    const why = refreshError ? `, which could not be fetched (${refreshError})` : '';
    throw badRef(`"${excerpt(name, 100)}" is no branch, tag or commit of the repository${why}`);
  }
  if (found.kind === 'branch' && found.ref.replace(/^refs\/heads\//, '') === project.baseBranch)
    return undefined;

  const base = await compareWith(clone, found.commit, project.baseBranch);
  // Of a commit on the base branch itself, people want to know what it changed.
  const isOnBase = found.kind === 'commit' && base?.commit === found.commit;
  const parent = isOnBase && (await findCommit(clone, `${found.commit}^`));
  return { ...found, base: parent ? { ...base, commit: parent } : base, refreshError };
}

/** What a ref names now, fetched from the source. The base branch gives nothing, as no ref at all does. */
export async function resolveRef(
  ctx: Context,
  project: ProjectRow,
  text: string,
): Promise<Subject | undefined> {
  const clone = clonePath(ctx.dataDir, project.id);
  const repository = { ctx, project, clone, source: await sourceOf(ctx, project) };
  const ref = readRef(text, project);
  switch (ref.kind) {
    case 'working':
      return resolveWorking(repository);
    case 'workstream':
      return resolveWorkstream(repository, ref.workstreamId);
    case 'pull':
      return resolvePullRequest(repository, ref.number);
    case 'revision':
      return resolveRevision(repository, ref.name);
  }
}
