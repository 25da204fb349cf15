import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { git, makeRepository, scratchFolder } from '@rumo/testing';
import { branchTip } from '../src/branches.ts';
import { cloneSource } from '../src/clone.ts';
import { commitTree, haveSameFiles } from '../src/commits.ts';
import { commitResolvedBase, mergeBaseBranch } from '../src/merge-base-branch.ts';
import { mergeChange } from '../src/merge-change.ts';
import { pushBranch } from '../src/push.ts';
import { refreshClone } from '../src/refresh.ts';
import { addWorktree, checkOut, inWorktree } from '../src/worktree.ts';

/** Writes files into a folder. `null` deletes one, and a function changes its text. */
export function applyEdits(folder, edits) {
  for (const [name, edit] of Object.entries(edits)) {
    const file = path.join(folder, name);
    const content = typeof edit === 'function' ? edit(readFileSync(file, 'utf8')) : edit;
    rmSync(file, { recursive: true, force: true });
    if (content === null) continue;
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
}

/**
 * A real source and a clone of it, with the state that the API keeps of them. It takes the steps of
 * a task and a delivery as the API and the engine do, and settles a conflict by writing "resolved".
 */
export async function openWorkshop(files?) {
  const repository = makeRepository({ files });
  const source = { location: repository.path, credentials: null };
  const clone = scratchFolder('clone');
  await cloneSource({ source, clone });
  const worktree = {
    clone,
    folder: scratchFolder('files'),
    gitDir: path.join(clone, 'worktrees/w'),
  };
  await addWorktree(worktree, repository.firstCommit);

  let integration = { commit: repository.firstCommit, baseCommit: repository.firstCommit };
  const deliveries = [];
  const conflicts = [];

  async function edit(commit, edits) {
    await checkOut(worktree, commit);
    applyEdits(worktree.folder, edits);
    await inWorktree(worktree, ['add', '--all']);
    const tree = (await inWorktree(worktree, ['write-tree'])).trim();
    return commitTree(clone, { tree, parents: [commit], message: 'Work in progress' });
  }

  function resolve(commit, paths) {
    conflicts.push(...paths);
    // Where a file meets a folder, git moves the file to a name with a tilde.
    return edit(
      commit,
      Object.fromEntries(paths.map((each) => [each, each.includes('~') ? null : 'resolved\n'])),
    );
  }

  async function refresh(baseBranch = 'main') {
    await refreshClone(clone, source);
    const base = await branchTip(clone, baseBranch);
    const deliveredCommits = deliveries.map(({ commit }) => commit).slice(-5);
    const move = { integration, base, deliveredCommits };
    const merge = await mergeBaseBranch(clone, { ...move, baseBranch });
    const tree = merge.conflicts.length > 0 && (await resolve(merge.commit, merge.conflicts));
    const commit = tree
      ? await commitResolvedBase(clone, move, { tree, message: 'Merge resolved' })
      : merge.commit;
    integration = { commit, baseCommit: base };
  }

  async function start(title, edits) {
    const baseCommit = integration.commit;
    return { title, baseCommit, commit: await edit(baseCommit, edits) };
  }

  async function merge({ title, ...change }) {
    const merged = await mergeChange(clone, change, integration.commit);
    const tree =
      merged.conflicts.length > 0 ? await resolve(merged.commit, merged.conflicts) : merged.commit;
    if (await haveSameFiles(clone, tree, integration.commit)) return merged.conflicts;
    const commit = await commitTree(clone, { tree, parents: [integration.commit], message: title });
    integration = { ...integration, commit };
    return merged.conflicts;
  }

  async function deliver() {
    await refresh();
    const delivery = { branch: `rumo/${deliveries.length + 1}`, commit: integration.commit };
    await pushBranch(clone, source, delivery);
    deliveries.push(delivery);
    return delivery.branch;
  }

  const lines = (...args) =>
    git(repository.path, ...args)
      .split('\n')
      .filter(Boolean);
  return {
    repository,
    deliveries,
    conflicts,
    refresh,
    start,
    merge,
    deliver,
    build: async (title, edits) => merge(await start(title, edits)),
    lines,
    tip: () => integration.commit,
    changed: (from, to) => git(clone, 'diff', '--name-only', '--no-renames', from, to).split('\n'),
    /** What a delivered branch adds to the base. */
    newIn: (branch) => ({
      commits: lines('log', '--reverse', '--format=%s', `main..${branch}`),
      files: lines('diff', '--name-only', 'main', branch),
    }),
  };
}
