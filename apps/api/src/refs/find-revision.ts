import { excerpt, limits, type RefChoice, toStorable, workingRef } from '@rumo/contract';
import { findNamedCommit, listBranches, listCommits, listTags } from '@rumo/git';

/** A branch or a tag goes by its short name, unless something else would be found by that first. */
export async function listNamedRefs(clone: string): Promise<(RefChoice & { fullName: string })[]> {
  const [branches, tags] = await Promise.all([listBranches(clone), listTags(clone)]);
  const taken = new Set([workingRef]);
  function named(kind: 'branch' | 'tag', name: string, fullName: string) {
    const ref = taken.has(name) || /^[#＃!]\d+$/.test(name) ? fullName : name;
    taken.add(name);
    return { ref, kind, fullName };
  }
  return [
    ...branches.map(({ name }) => named('branch', name, `refs/heads/${name}`)),
    ...tags.map((name) => named('tag', name, `refs/tags/${name}`)),
  ];
}

/** The branch, tag or commit that a name means in the clone. `HEAD` is the base branch. */
export async function findRevision(
  clone: string,
  typed: string,
  baseBranch: string,
): Promise<(RefChoice & { commit: string }) | null> {
  const named = await listNamedRefs(clone);
  const name = typed.replace(/^(HEAD|@)(?=$|[~^])/, () => baseBranch);
  // The clone's branches are the source's, which a checkout calls origin's.
  for (const each of new Set([name, name.replace(/^origin\//, '')])) {
    const found = named.find(({ ref, fullName }) => each === ref || each === fullName);
    const commit = await findNamedCommit(clone, found?.fullName ?? each);
    if (!commit) continue;
    if (found) return { ref: found.ref, kind: found.kind, commit };
    const [last] = await listCommits(clone, commit, { limit: 1, withMerges: true });
    const title = toStorable(excerpt(last?.subject ?? '', limits.titleCharacters));
    return { ref: commit, kind: 'commit', title, commit };
  }
  return null;
}
