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

/** Nothing can be built on or delivered to a checkout's `origin/…`, so each is offered as a commit. */
export async function listRemoteBranches(clone: string): Promise<RefChoice[]> {
  const [own, remote] = await Promise.all([listBranches(clone), listBranches(clone, 'remotes')]);
  return remote
    .filter(
      ({ name, commit }) => !name.endsWith('/HEAD') && own.every((each) => each.commit !== commit),
    )
    .map(({ name, commit }) => ({ ref: commit, kind: 'commit', title: toStorable(name) }));
}

/** A commit and those before it on its line, newest first. */
export async function listCommitRefs(
  clone: string,
  tip: string,
  limit: number,
): Promise<RefChoice[]> {
  const commits = await listCommits(clone, tip, { limit, withMerges: true });
  return commits.toReversed().map(({ commit, subject }) => ({
    ref: commit,
    kind: 'commit',
    title: toStorable(excerpt(subject, limits.titleCharacters)),
  }));
}

/** The branch, tag or commit that a name means in the clone. `HEAD` is the base branch. */
export async function findRevision(
  clone: string,
  typed: string,
  baseBranch: string,
): Promise<(RefChoice & { commit: string }) | null> {
  const named = await listNamedRefs(clone);
  const name = typed.replace(/^(HEAD|@)(?=$|[~^])/, () => baseBranch);
  // Of a project that was added by URL, the clone's branches are what a checkout calls origin's.
  for (const each of new Set([name, name.replace(/^origin\//, '')])) {
    const found = named.find(({ ref, fullName }) => each === ref || each === fullName);
    const commit = await findNamedCommit(clone, found?.fullName ?? each);
    if (!commit) continue;
    if (found) return { ref: found.ref, kind: found.kind, commit };
    const [own] = await listCommitRefs(clone, commit, 1);
    return { ref: commit, kind: 'commit', title: own?.title, commit };
  }
  return null;
}
