import { commitTree, haveSameFiles, isAncestor, listCommits } from './commits.ts';
import { mergeTrees } from './merge.ts';

/** A line of Rumo's work: its tip, and the commit of the base branch that it last took in. */
export interface Line {
  commit: string;
  baseCommit: string;
}

const maxCommitsSearched = 100;

async function holds(clone: string, commit: string, delivery: Line): Promise<boolean> {
  const { tree, conflicts } = await mergeTrees(clone, {
    base: delivery.baseCommit,
    ours: commit,
    theirs: delivery.commit,
  });
  return conflicts.length === 0 && haveSameFiles(clone, tree, commit);
}

/**
 * The newest delivery that the base has taken in since `from`. A squash merge leaves no trace in the
 * history, so this goes by content; and it tries earlier commits too, as later ones may have edited it.
 */
async function findLanded(
  clone: string,
  from: string,
  base: string,
  deliveries: Line[],
): Promise<Line | undefined> {
  const earlier = (await listCommits(clone, { from, to: base }))
    .slice(0, -1)
    .slice(0, maxCommitsSearched);
  for (const delivery of deliveries) {
    for (const commit of [base, ...earlier.map((each) => each.commit)]) {
      if (await holds(clone, commit, delivery)) return delivery;
    }
  }
  return undefined;
}

/**
 * Brings `integration` up to the tip `base`, and gives its next commit. With conflicts, that commit
 * holds the markers. `deliveries` are the latest, newest first.
 */
export async function mergeBaseBranch(
  clone: string,
  options: { integration: Line; base: string; baseBranch: string; deliveries: Line[] },
): Promise<{ commit: string; conflicts: string[] }> {
  const { integration, base, baseBranch } = options;
  const restart = { commit: base, conflicts: [] };
  if (await isAncestor(clone, integration.commit, base)) return restart;
  if (await haveSameFiles(clone, integration.commit, integration.baseCommit)) return restart;

  const outstanding: Line[] = [];
  for (const delivery of options.deliveries) {
    const isOurs = await isAncestor(clone, delivery.commit, integration.commit);
    if (isOurs && !(await isAncestor(clone, delivery.commit, integration.baseCommit)))
      outstanding.push(delivery);
  }
  const landed = await findLanded(clone, integration.baseCommit, base, outstanding);
  const since = landed?.commit ?? integration.baseCommit;
  const { tree, conflicts } = await mergeTrees(clone, {
    base: since,
    ours: integration.commit,
    theirs: base,
  });
  if (conflicts.length === 0 && (await haveSameFiles(clone, tree, base))) return restart;

  if (conflicts.length > 0 || (await isAncestor(clone, since, base))) {
    const parents = [integration.commit, base];
    return {
      commit: await commitTree(clone, { tree, parents, message: `Merge ${baseBranch}` }),
      conflicts,
    };
  }
  // The base has squashed or dropped commits of this line. Merging would bring them back, so what remains goes on top.
  const subjects = (await listCommits(clone, { from: since, to: integration.commit })).map(
    ({ subject }) => subject,
  );
  const message =
    subjects.length > 1
      ? `Carry work over to ${baseBranch}\n\n${subjects.join('\n')}`
      : subjects.join('');
  return { commit: await commitTree(clone, { tree, parents: [base], message }), conflicts };
}
