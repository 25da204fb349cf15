import {
  foldText,
  piecesOf,
  type RefChoice,
  refOfPullRequest,
  refOfWorkstream,
  toStorable,
  workingRef,
} from '@rumo/contract';
import { clonePath, isCheckout } from '@rumo/git';
import { findForgeClient } from '../forges/project-forge.ts';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import type { ProjectRow } from '../platform/database/client.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { tryToFetch } from '../projects/read-repository.ts';
import { sourceOf } from '../projects/source.ts';
import {
  findRevision,
  listCommitRefs,
  listNamedRefs,
  listRemoteBranches,
} from './find-revision.ts';
import { readRef } from './read-ref.ts';

const shownOfAKind = 20;
const commitsShown = 5;
const commitsSearched = 200;

async function listWorkstreams(ctx: Context, projectId: string): Promise<RefChoice[]> {
  const rows = await ctx.db.workstream.findMany({
    where: { projectId, status: 'open', tasks: { some: {} } },
    orderBy: { createdAt: 'desc' },
  });
  return rows.map(({ id, title }) => ({ ref: refOfWorkstream(id), kind: 'workstream', title }));
}

/** A forge that does not answer must not hide the branches. */
async function listPullRequests(ctx: Context, projectId: string): Promise<RefChoice[]> {
  const open = await findForgeClient(ctx, projectId)
    .then((forge) => forge?.listProposals())
    .catch((error: unknown) =>
      ctx.log.warn({ err: error, projectId }, 'Could not list pull requests'),
    );
  return (open ?? []).map(({ number, title }) => ({
    ref: refOfPullRequest(number),
    kind: 'pull',
    title: toStorable(title),
  }));
}

/** What the text itself names, such as a commit or `#12`. A number that names nothing else is a pull request's. */
async function findExact(clone: string, project: ProjectRow, q: string): Promise<RefChoice[]> {
  const ref = readRef(q, project);
  if (ref.kind === 'pull') return [{ ref: refOfPullRequest(ref.number), kind: 'pull' }];
  const found =
    ref.kind === 'revision' && (await findRevision(clone, ref.name, project.baseBranch));
  if (found) return [{ ref: found.ref, kind: found.kind, title: found.title }];
  return /^[1-9]\d{0,5}$/.test(q) ? findExact(clone, project, `#${q}`) : [];
}

/** The source is fetched only for an empty `q`, which is what a list opens with. */
export async function findRefs(
  ctx: Context,
  { projectId, caller, q: typed }: { projectId: string; caller: Caller; q: string },
): Promise<RefChoice[]> {
  const q = typed.trim();
  const project = await getProjectRow(ctx, projectId);
  const clone = clonePath(ctx.dataDir, projectId);
  const [source, workstreams, pulls] = await Promise.all([
    sourceOf(ctx, project),
    listWorkstreams(ctx, projectId),
    listPullRequests(ctx, projectId),
    q === '' && tryToFetch(ctx, project),
  ]);
  const listed = await listNamedRefs(clone);
  const base = listed.find(({ fullName }) => fullName === `refs/heads/${project.baseBranch}`);
  const named = listed.map(({ ref, kind }) => ({ ref, kind }));
  const branches = named.filter(({ kind }) => kind === 'branch');
  const groups: RefChoice[][] = [
    branches.filter(({ ref }) => ref === project.baseBranch),
    caller.admin && source && isCheckout(source) ? [{ ref: workingRef, kind: 'working' }] : [],
    workstreams,
    pulls,
    branches.filter(({ ref }) => ref !== project.baseBranch),
    await listRemoteBranches(clone),
    named.filter(({ kind }) => kind === 'tag'),
    base ? await listCommitRefs(clone, base.fullName, q ? commitsSearched : commitsShown) : [],
  ];

  const pieces = piecesOf(q);
  function matches({ ref, kind, title = '' }: RefChoice): boolean {
    const words = foldText(kind === 'workstream' || kind === 'commit' ? title : `${ref} ${title}`);
    return pieces.every((piece) => words.includes(piece));
  }
  const exact = q === '' ? [] : await findExact(clone, project, q);
  const found = [
    ...exact.map((choice) => pulls.find(({ ref }) => ref === choice.ref) ?? choice),
    ...groups.flatMap((group) => group.filter(matches).slice(0, shownOfAKind)),
  ];
  return found.filter(({ ref }, index) => found.findIndex((each) => each.ref === ref) === index);
}
