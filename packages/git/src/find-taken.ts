import {
  type Change,
  type Commit,
  commitScratch,
  isSameCommit,
  listChangedPaths,
  listCommits,
} from './commits.ts';
import { mergeTrees } from './merge.ts';
import { git } from './run-git.ts';

// A squash, a rebase or an applied patch leaves no trace of Rumo's commits in the base's history, so
// they are recognised by content. Each new commit of the base is tried, because a later one may have
// edited or reverted what it brought.

const maxArrivals = 1000;
const maxArrivalsTried = 50;

export interface BaseMove {
  /** Its `baseCommit` is the commit of the base branch that it last took in. */
  integration: Change;
  /** Where the base branch is now. */
  base: string;
  /** The latest deliveries that count as taken even if a squash has left some of their files out. */
  deliveredCommits: string[];
  /** None of the work has left Rumo, so it is copied on top of the base, with no merge commit. */
  mayRewrite?: boolean;
}

export interface Taken {
  /** The old base, with the work that the base has had since. */
  since: string;
  /** The commits that it has not had, oldest first. */
  remaining: Commit[];
  /** Whether it has had some only as copies, so that its history lacks Rumo's own. */
  isCopied: boolean;
}

/** The paths at which `commit` lacks a change. */
async function findMissing(clone: string, commit: string, change: Change): Promise<Set<string>> {
  const sides = { base: change.baseCommit, ours: commit, theirs: change.commit };
  const { tree, conflicts } = await mergeTrees(clone, sides);
  const changed = await listChangedPaths(clone, { baseCommit: commit, commit: tree });
  return new Set([...conflicts, ...changed]);
}

/** The first of `arrivals` that touches one of `paths`, and brings at least `share` of the files of a change. */
async function findBringer(
  clone: string,
  arrivals: Commit[],
  { change, paths, share }: { change: Change; paths: string[]; share: number },
): Promise<Commit | undefined> {
  const wanted = new Set(paths);
  const touching = arrivals.filter((each) => each.paths.some((path) => wanted.has(path)));
  for (const arrival of touching.slice(0, maxArrivalsTried)) {
    const [parent = change.baseCommit] = arrival.parents;
    const [before, after] = await Promise.all([
      findMissing(clone, parent, change),
      findMissing(clone, arrival.commit, change),
    ]);
    const brought = [...before].filter((path) => !after.has(path));
    if (brought.some((path) => wanted.has(path)) && brought.length >= share * before.size)
      return arrival;
  }
  return undefined;
}

/** The old base with the work up to `last`, which may have been done before that base was merged in. */
async function baseWith(clone: string, oldBase: string, last: Commit | undefined): Promise<string> {
  if (!last) return oldBase;
  const base = (await git(clone, ['merge-base', last.commit, oldBase])).trim();
  if (base === oldBase) return last.commit;
  // A file left with markers differs from both sides of a later merge, so it can lose neither's change.
  const { tree } = await mergeTrees(clone, { base, ours: oldBase, theirs: last.commit });
  return commitScratch(clone, tree, oldBase);
}

/** The last commit of a delivery, but for merges of the base. */
export async function findLastDelivered(
  clone: string,
  commit: string,
): Promise<Commit | undefined> {
  return (await listCommits(clone, commit, { limit: 1 }))[0];
}

/** How many of the first of `own` the base has had as copies. `start` is the old base with all the work before them. */
async function countCopied(
  clone: string,
  { integration: { baseCommit: oldBase }, base, deliveredCommits }: BaseMove,
  { own, start }: { own: Commit[]; start: string },
): Promise<number> {
  const arrivals = await listCommits(clone, base, {
    without: [oldBase],
    limit: maxArrivals,
    withMerges: true,
  });
  const delivered = await Promise.all(
    deliveredCommits.map((each) => findLastDelivered(clone, each)),
  );
  const endsDelivery = (commit: Commit): boolean =>
    delivered.some((each) => each && isSameCommit(each, commit));

  async function hasComeWhole(last: Commit): Promise<boolean> {
    const {
      commit,
      parents: [baseCommit = commit],
      paths,
    } = last;
    const change = { baseCommit, commit };
    const bringer = await findBringer(clone, arrivals, { change, paths, share: 1 });
    if (!bringer) return false;
    const all = { baseCommit: start, commit: await baseWith(clone, oldBase, last) };
    return (await findMissing(clone, bringer.commit, all)).size === 0;
  }

  /** Whoever squashes a delivery may leave some of it out, and does not want that back. */
  async function wasSquashed(earlier: Commit[], last: Commit): Promise<boolean> {
    const previous = earlier.findLast(endsDelivery);
    const change = {
      baseCommit: previous ? await baseWith(clone, oldBase, previous) : start,
      commit: await baseWith(clone, oldBase, last),
    };
    // Neither a cherry-pick of one commit among several nor the same file deleted says anything of the rest.
    const squashes = arrivals.filter(
      (arrival) => earlier.length === 0 || !own.some((each) => isSameCommit(each, arrival)),
    );
    const paths = await listChangedPaths(clone, change, '--diff-filter=d');
    return (await findBringer(clone, squashes, { change, paths, share: 1 / 2 })) !== undefined;
  }

  for (const [index, last] of [...own.entries()].toReversed()) {
    if (await hasComeWhole(last)) return index + 1;
    if (endsDelivery(last) && (await wasSquashed(own.slice(0, index), last))) return index + 1;
  }
  return 0;
}

/** Which of a workstream's work the base has taken since Rumo last looked, however it took it. */
export async function findTaken(clone: string, move: BaseMove): Promise<Taken> {
  const {
    integration: { commit, baseCommit: oldBase },
    base,
  } = move;
  const all = await listCommits(clone, commit, { without: [oldBase] });
  if (base === oldBase) return { since: oldBase, remaining: all, isCopied: false };

  const own = await listCommits(clone, commit, { without: [oldBase, base] });
  const start = await baseWith(clone, oldBase, all[all.length - own.length - 1]);
  const copied = own.length > 0 ? await countCopied(clone, move, { own, start }) : 0;
  return {
    since: copied > 0 ? await baseWith(clone, oldBase, own[copied - 1]) : start,
    remaining: own.slice(copied),
    isCopied: copied > 0,
  };
}
