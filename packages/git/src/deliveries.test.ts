import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits, openWorkshop } from '../test/workshop.ts';

const isLong = process.env.RUMO_FAULTS === 'long';

const lines = (name) => `${name}\n`.repeat(10);
/** Each step has a line of its own here, far enough from the next that git merges any two. */
const slots = Array.from({ length: 16 }, (_, id) => `slot ${id}\n${lines(`gap ${id}`)}`);
const shared = {
  text: lines('text'),
  binary: '\0start',
  moved: lines('moved'),
  ledger: slots.join(''),
};
const signLedger = (id, name) => ({
  ledger: (text) => text.replace(`slot ${id}\n`, `signed by ${name}\n`),
});

/** What a task or a person does to the shared files. Any two can meet in some kind of conflict. */
const touches = {
  nothing: () => ({}),
  text: (name) => ({ text: lines(name) }),
  binary: (name) => ({ binary: `\0${name}` }),
  deletion: () => ({ text: null, binary: null }),
  rename: (name) => ({ moved: null, [`moved-by-${name}`]: shared.moved }),
  addition: (name) => ({ added: name }),
  folder: (name) => ({ added: null, 'added/inside': name }),
};

const steps = fc.array(
  fc.record({
    action: fc.constantFrom(
      'start',
      'merge',
      'build',
      'build',
      'build',
      'deliver',
      'deliver',
      'commit',
      'mergeDelivery',
      'squashDelivery',
      'squashDelivery',
      'revert',
      'rewrite',
    ),
    touch: fc.constantFrom(...Object.keys(touches)),
    pick: fc.nat(9),
  }),
  { minLength: 12, maxLength: 16 },
);

/** Each task and each commit of the base adds a file of its own name and signs the ledger, by which its fate is followed. */
const named = (paths) => paths.filter((each) => /^(task|base)\d+$/.test(each));

async function play(history) {
  const shop = await openWorkshop(shared);
  const { repository } = shop;
  const open = [];
  const merged = [];
  /** The files that Rumo has seen in the base's history. */
  const had = new Set();
  const filesOf = (ref) => named(shop.lines('ls-tree', '--name-only', ref));

  function look() {
    const everAdded = shop.lines('log', '-m', '--format=', '--name-only', '--no-renames', 'main');
    for (const name of named(everAdded)) had.add(name);
  }

  /** A person gives up on what git cannot do by itself. */
  function attempt(...args) {
    try {
      repository.git(...args);
      repository.commit({}, 'By a person');
    } catch {
      repository.git('reset', '--hard');
    }
  }

  const actions = {
    async start({ id, touch }) {
      look();
      await shop.refresh();
      const name = `task${id}`;
      open.push(
        await shop.start(name, { [name]: name, ...signLedger(id, name), ...touches[touch](name) }),
      );
    },
    async merge({ pick }) {
      const [task] = open.splice(pick % open.length, 1);
      if (!task) return;
      const before = shop.tip();
      const conflicts = await shop.merge(task);
      // What changed meanwhile is either left as it was or reported, but never undone without a word.
      const meanwhile = shop.changed(task.baseCommit, before);
      const overwritten = shop
        .changed(before, shop.tip())
        .filter((file) => meanwhile.includes(file));
      expect(
        overwritten.filter((file) => /^(text|binary)$/.test(file) && !conflicts.includes(file)),
      ).toEqual([]);
      merged.push(task.title);
    },
    async build(step) {
      await actions.start(step);
      await actions.merge({ pick: open.length - 1 });
    },
    async deliver() {
      look();
      const branch = await shop.deliver();
      const owed = merged.filter((name) => !had.has(name));
      expect(filesOf(branch).toSorted()).toEqual([...filesOf('main'), ...owed].toSorted());
      const signersOf = (ref) =>
        shop
          .lines('show', `${ref}:ledger`)
          .flatMap((line) => /^signed by (.*)/.exec(line)?.[1] ?? []);
      expect(signersOf(branch).toSorted()).toEqual(filesOf(branch).toSorted());

      const { commits } = shop.newIn(branch);
      expect(commits.filter((subject) => !subject.startsWith('Merge ')).toSorted()).toEqual(
        owed.toSorted(),
      );
      const patches = shop.lines('log', '--patch', `main..${branch}`);
      expect(patches.filter((line) => /^\+base\d+$|^\+<{7}/.test(line))).toEqual([]);
    },
    commit({ id, touch }) {
      const name = `base${id}`;
      applyEdits(repository.path, {
        [name]: name,
        ...signLedger(id, name),
        ...touches[touch](`person${id}`),
      });
      repository.commit({}, name);
    },
    mergeDelivery({ pick }) {
      const delivery = shop.deliveries.at(-1 - (pick % 2));
      if (delivery) attempt('merge', '--no-commit', pick < 5 ? '--ff' : '--no-ff', delivery.branch);
    },
    squashDelivery({ pick }) {
      const delivery = shop.deliveries.at(-1 - (pick % 2));
      if (delivery) attempt('merge', '--squash', delivery.branch);
    },
    revert() {
      if (shop.lines('rev-list', 'main').length > 1)
        attempt('revert', '--no-commit', '-m', '1', 'HEAD');
    },
    rewrite() {
      if (shop.lines('rev-list', 'main').length > 1) repository.git('reset', '--hard', 'HEAD~');
    },
  };

  for (const [id, step] of [...history, { action: 'deliver' }].entries())
    await actions[step.action]({ id, ...step });
}

test('a delivery holds every merged change that the base has not had, and no file or commit that nobody merged', async () => {
  await fc.assert(fc.asyncProperty(steps, play), {
    seed: Number(process.env.RUMO_FAULT_SEED ?? 1),
    numRuns: isLong ? 200 : 5,
    endOnFailure: true,
  });
}, 3_600_000);
