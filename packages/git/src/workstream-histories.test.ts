import { git, makeRepository, scratchFolder } from '@rumo/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { branchTip } from './branches.ts';
import { cloneSource } from './clone.ts';
import { commitTree } from './commits.ts';
import { mergeBaseBranch } from './merge-base-branch.ts';
import { joinToBranch, mergePushed } from './merge-pushed.ts';
import { pushBranch } from './push.ts';
import { refreshClone } from './refresh.ts';
import { git as gitInClone } from './run-git.ts';
import { takeBack } from './take-back.ts';

const isLong = process.env.RUMO_FAULTS === 'long';
const branch = 'rumo/work';

const steps = fc.array(
  fc.record({
    action: fc.constantFrom(
      'build',
      'build',
      'mergeLate',
      'takeBack',
      'deliver',
      'deliver',
      'push',
      'push',
      'forcePush',
      'updateBranch',
      'commitToBase',
      'commitToBase',
      'revertOnBase',
    ),
    pick: fc.nat(9),
  }),
  { minLength: 10, maxLength: 14 },
);

/**
 * Takes the steps of a workstream as the API does. Every task and every commit of a person adds one file,
 * named as its subject is, so nothing conflicts and the fate of each can be followed.
 */
async function play(history) {
  const repository = makeRepository();
  const source = { location: repository.path, credentials: null };
  const clone = scratchFolder('clone');
  await cloneSource({ source, clone });
  const lines = (...args) =>
    repository
      .git(...args)
      .split('\n')
      .filter(Boolean);

  let integration = { commit: repository.firstCommit, baseCommit: repository.firstCommit };
  /** Where the branch was when Rumo last took it in or delivered to it. */
  let known = null;
  const delivered = [];

  /** The merge commits of the tasks that can be taken back, by name. */
  const tasks = new Map();
  /** People's commits that are on the branch, by name. */
  const pushed = new Map();
  /** The names whose files a delivery must add to the base, and no others. */
  const wanted = new Set();
  /** The names of the commits that have been on the branch, and of those that must never be on it again. */
  const [published, banned] = [new Set(), new Set()];
  const subjectsOnBranch = () => lines('log', '--format=%s', `main..${branch}`);

  async function refresh() {
    await refreshClone(clone, source);
    const base = await branchTip(clone, 'main');
    const tip = known && (await branchTip(clone, branch));
    if (tip !== known) {
      const move = { integration, pushed: tip, known, branch, base };
      const { conflicts, ...moved } = await mergePushed(clone, move);
      expect(conflicts).toEqual([]);
      [integration, known] = [{ ...integration, ...moved }, tip];
    }
    if (base === integration.baseCommit) return;
    const { commit, conflicts } = await mergeBaseBranch(clone, {
      integration,
      base,
      baseBranch: 'main',
      deliveredCommits: [],
      mayRewrite: delivered.length === 0,
    });
    expect(conflicts).toEqual([]);
    integration = { commit, baseCommit: base };
  }

  async function treeWith(name) {
    const blob = await gitInClone(clone, ['hash-object', '-w', '--stdin'], { input: name });
    const input = `${git(clone, 'ls-tree', integration.commit)}\n100644 blob ${blob.trim()}\t${name}\n`;
    return (await gitInClone(clone, ['mktree'], { input })).trim();
  }

  function onBranch(work) {
    if (delivered.length === 0) return;
    repository.git('switch', branch);
    work();
    repository.git('switch', 'main');
  }

  function commitOnBranch(name) {
    pushed.set(name, repository.commit({ [name]: name }, name));
    wanted.add(name);
  }

  const actions = {
    async build(step) {
      await refresh();
      await actions.mergeLate(step);
    },
    /** A task that started earlier is merged onto the tip as it is, whatever has happened outside. */
    async mergeLate({ id }) {
      const name = `task${id}`;
      const work = { tree: await treeWith(name), parents: [integration.commit], message: name };
      integration = { ...integration, commit: await commitTree(clone, work) };
      tasks.set(name, integration.commit);
      wanted.add(name);
    },
    async takeBack({ pick }) {
      const [name, original] = [...tasks][pick % tasks.size] ?? [];
      if (!name) return;
      const { commit, conflicts } = await takeBack(clone, {
        integration,
        commit: original,
        published: known ? [...delivered.slice(-5), known] : [],
        author: null,
      });
      expect(conflicts).toEqual([]);
      integration = { ...integration, commit };
      tasks.delete(name);
      wanted.delete(name);
      if (!published.has(name)) banned.add(name);
    },
    async deliver() {
      await refresh();
      if (integration.commit === integration.baseCommit) return expect([...wanted]).toEqual([]);
      if (known)
        integration = {
          ...integration,
          commit: await joinToBranch(clone, { tip: integration.commit, known, branch }),
        };
      // This throws unless it is a fast-forward.
      await pushBranch(clone, source, { branch, commit: integration.commit });
      delivered.push((known = integration.commit));

      // What the pull request shows, and what merging it would do to the base.
      expect(lines('diff', '--name-status', '--no-renames', `main...${branch}`).toSorted()).toEqual(
        [...wanted].map((name) => `A\t${String(name)}`).toSorted(),
      );
      const subjects = subjectsOnBranch();
      expect(subjects).toEqual(expect.arrayContaining([...wanted]));
      expect(subjects.filter((name) => banned.has(name))).toEqual([]);
      expect(lines('rev-list', branch)).toEqual(expect.arrayContaining([...pushed.values()]));
      if (delivered.length === 1) expect(subjects.toSorted()).toEqual([...wanted].toSorted());
      for (const name of subjects) published.add(name);
    },
    push: ({ id }) => onBranch(() => commitOnBranch(`pushed${id}`)),
    /** Drops the last commit or two, and may put another in their place. */
    forcePush: ({ id, pick }) =>
      onBranch(() => {
        const line = lines('rev-list', '--first-parent', `main..${branch}`);
        const target = line[Math.min(1 + (pick % 2), line.length - 1)];
        if (!target) return;
        const before = subjectsOnBranch();
        repository.git('reset', '--hard', target);
        const after = subjectsOnBranch();
        const gone = before.filter((subject) => !after.includes(subject));
        for (const subject of gone) {
          // A task is back once the commit that undid it has been pushed away.
          const undone = /^Revert "(task\d+)"$/.exec(subject)?.[1];
          if (undone && after.includes(undone)) wanted.add(undone);
          if (!/^(task|pushed)\d+$/.test(subject)) continue;
          for (const each of [wanted, tasks, pushed]) each.delete(subject);
          banned.add(subject);
        }
        if (pick < 5) commitOnBranch(`pushed${id}`);
      }),
    /** What the button "Update branch" does on a forge. */
    updateBranch: () => onBranch(() => repository.git('merge', '--no-edit', 'main')),
    commitToBase: ({ id }) => repository.commit({ [`base${id}`]: `base${id}` }, `base${id}`),
    revertOnBase() {
      if (lines('rev-list', 'main').length > 1) repository.git('revert', '--no-edit', 'HEAD');
    },
  };

  const whole = [{ action: 'build' }, ...history, { action: 'deliver' }];
  for (const [id, step] of whole.entries()) await actions[step.action]({ id, pick: 0, ...step });
}

/** The shortest histories in which a push moves the branch to another commit of the base than Rumo's. */
const examples = [
  'deliver commitToBase deliver forcePush commitToBase',
  'deliver commitToBase deliver forcePush mergeLate',
  'deliver commitToBase updateBranch revertOnBase',
  'deliver takeBack commitToBase build updateBranch',
].map((history) => [history.split(' ').map((action) => ({ action }))]);

test('a delivery holds the tasks and the pushed commits that were kept, and nothing that was dropped or pushed away', async () => {
  await fc.assert(fc.asyncProperty(steps, play), {
    seed: Number(process.env.RUMO_FAULT_SEED ?? 1),
    examples,
    numRuns: examples.length + (isLong ? 200 : 2),
    endOnFailure: true,
  });
}, 3_600_000);
