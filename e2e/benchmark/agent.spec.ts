import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { callTool, git, scratchFolder, serve, startStrictProvider } from '@rumo/testing';
import { startInstantModel } from './instant-model.ts';
import { interleaved, median, report } from './measure.ts';
import { startOpencode } from './opencode.ts';
import { test as base } from './subjects.ts';

/** So large that no history is summarised. */
const contextTokens = 1_000_000;
const range = (length) => Array.from({ length }, (_, index) => index);
const lineOf = (number) => `Line ${number} of the notes.`;

function commit(folder, file, content) {
  writeFileSync(`${folder}/${file}`, content);
  git(folder, 'add', file);
  git(folder, 'commit', '-m', `Write ${file}`);
}

/** A clone of this repository, with one more file for agents to edit. */
function cloneOfRumo() {
  const folder = scratchFolder('clone');
  git(folder, 'clone', '--no-local', fileURLToPath(new URL('../..', import.meta.url)), '.');
  git(folder, 'switch', '-C', 'benchmark');
  commit(folder, 'notes.txt', `${range(100).map(lineOf).join('\n')}\n`);
  return folder;
}

/** The first lines of a source file. Each number gives another file, since agents notice a repeated call. */
function readsOf(folder) {
  const files = git(folder, 'ls-files', '*.ts', '*.tsx').split('\n');
  return (number) => {
    const path = files[number];
    return { path, shows: /\w{4,}/.exec(readFileSync(`${folder}/${path}`, 'utf8'))[0] };
  };
}

const test = base.extend({
  async model({}, use) {
    const model = await startInstantModel();
    await use(model);
    model.close();
  },
  async rumo({ launch, model }, use) {
    const rumo = await launch('embedded');
    await rumo.connect({ baseUrl: model.url, contextTokens });
    await use(rumo);
  },
});

async function executing(rumo, folder, settings = {}) {
  const project = await rumo.project({ source: folder });
  await project.set({ maxTaskSteps: 1000, ...settings });
  await project.activate();
  return project;
}

test('Rumo is as quick as opencode to ask the model, and takes half its time for a step', async ({
  rumo,
  model,
}) => {
  const [ours, theirs] = [cloneOfRumo(), cloneOfRumo()];
  const readOf = readsOf(ours);
  const rumoCalls = {
    read: (n) => ({ name: 'read_file', input: { path: readOf(n).path }, shows: readOf(n).shows }),
    search: (n) => ({ name: 'search', input: { query: `Line ${n} of the` }, shows: 'notes.txt' }),
    edit: (n) => ({
      name: 'edit_file',
      input: { path: 'notes.txt', oldText: lineOf(n), newText: `${lineOf(n)} Seen.` },
      shows: 'notes.txt',
    }),
    command: (n) => ({
      name: 'run_command',
      input: { command: `grep -c 'Line ${n} .*Seen' notes.txt && echo found` },
      shows: 'found',
    }),
  };
  const opencodeCalls = {
    read: (n) => ({
      name: 'read',
      input: { filePath: `${theirs}/${readOf(n).path}` },
      shows: readOf(n).shows,
    }),
    search: (n) => ({ name: 'grep', input: { pattern: `Line ${n} of the` }, shows: 'notes.txt' }),
    edit: (n) => ({
      name: 'edit',
      input: {
        filePath: `${theirs}/notes.txt`,
        oldString: lineOf(n),
        newString: `${lineOf(n)} Seen.`,
      },
      shows: 'success',
    }),
    command(n) {
      const { input, shows } = rumoCalls.command(n);
      return { name: 'bash', input: { ...input, description: 'Look' }, shows };
    },
  };

  const project = await executing(rumo, ours);
  const opencode = await startOpencode(theirs, model.url);
  const message = 'Go on with the notes.';
  // Each round measures the second turn of a new conversation, so that history is short for all alike.
  async function openPeer() {
    const { send } = await opencode.open();
    await send('Hello.');
    return { send: () => send(message) };
  }
  async function openTask() {
    const task = await project.task('Hello.');
    const settle = () => task.reaches('in_review');
    await settle();
    return { send: () => task.send(message), settle };
  }
  async function openQuestion() {
    const session = await project.open('consultiva');
    await session.ask('Hello.');
    return { send: () => session.send(message), settle: session.turn };
  }
  const subjects = [
    { open: openPeer, calls: opencodeCalls },
    { open: openTask, calls: rumoCalls },
    { open: openQuestion, calls: { read: rumoCalls.read, search: rumoCalls.search } },
  ];

  const repeats = 3;
  async function turn({ open, calls }, round) {
    const kinds = Object.keys(calls);
    const numbers = range(repeats).map((index) => round * repeats + index);
    const steps = numbers.flatMap((number) => kinds.map((kind) => calls[kind](number)));
    const conversation = await open();
    // Whatever the turn before left to do is not this one's.
    await setTimeout(300);
    const { firstMs, stepsMs } = await model.play(steps, conversation);
    const ofKind = (place) => median(stepsMs.filter((_, index) => index % kinds.length === place));
    return {
      send: firstMs,
      ...(calls.command && { 'first command': stepsMs[kinds.indexOf('command')] }),
      ...Object.fromEntries(kinds.map((kind, place) => [kind, ofKind(place)])),
    };
  }
  const [peer, inTask, inQuestion] = await interleaved(7, subjects, turn).finally(opencode.stop);

  report('opencode, ms', peer);
  report('Rumo, in a task, ms', inTask);
  report('Rumo, in a question, ms', inQuestion);
  expect.soft(Math.max(inQuestion.send, inTask.send), 'send').toBeLessThanOrEqual(peer.send);
  for (const kind of Object.keys(rumoCalls)) {
    const slower = Math.max(inTask[kind], inQuestion[kind] ?? 0);
    expect.soft(slower, kind).toBeLessThanOrEqual(peer[kind] / 2);
  }
});

test('step 300 takes at most 1.2 times as long as step 30', async ({ rumo, model }) => {
  const folder = cloneOfRumo();
  const reads = range(320)
    .map(readsOf(folder))
    .map(({ path, shows }) => ({ name: 'read_file', input: { path, endLine: 10 }, shows }));
  const other = await startInstantModel();

  // Two tasks take their last 40 steps by turns, so that a slow moment falls on both alike.
  let letOtherGo;
  async function stepsAround(step, ownModel) {
    const [from, to] = [step - 20, step + 20];
    const { id } = await rumo.connect({
      name: `Step ${step}`,
      baseUrl: ownModel.url,
      contextTokens,
    });
    const project = await executing(rumo, folder, { devConnectionId: id });
    const { stepsMs } = await ownModel.play(reads.slice(0, to), {
      send: () => project.task('Read'),
      hold(taken) {
        if (taken < from) return;
        letOtherGo();
        if (taken < to) return new Promise((resolve) => (letOtherGo = resolve));
      },
    });
    return stepsMs.slice(from);
  }
  const rounds = [];
  while (rounds.length < 7) {
    letOtherGo = () => {};
    rounds.push(await Promise.all([stepsAround(30, other), stepsAround(300, model)]));
  }
  const [early, late] = [0, 1].map((side) => median(rounds.flatMap((round) => round[side])));
  other.close();
  const figures = { 30: early, 300: late, ratio: late / early };
  report('A step, ms', figures);
  expect(figures.ratio).toBeLessThanOrEqual(1.2);
});

test('three tasks that are built and merged run the setup once', async ({ rumo, model }) => {
  let setups = 0;
  const registry = await serve((_request, response) => response.end(String((setups += 1))));
  const project = await executing(rumo, cloneOfRumo(), {
    setupCommand: `mkdir node_modules && curl -fs ${registry.url} > node_modules/library`,
    setupInputs: ['**/package.json', 'pnpm-lock.yaml'],
    checkCommand: 'test -s node_modules/library',
  });

  for (const path of ['first.txt', 'second.txt', 'third.txt']) {
    await model.play([{ name: 'write_file', input: { path, content: 'New\n' }, shows: path }], {
      send: () => project.task(`Write ${path}`),
      settle: (task) => task.merge().then(() => task.reaches('merged')),
    });
  }
  registry.close();
  report('Three tasks', { setups });
  expect(setups).toBe(1);
});

test("over three turns, each after a new commit, 90% of Anthropic's input is read from the cache", async ({
  rumo,
}) => {
  const anthropic = await startStrictProvider('anthropic');
  await rumo.connect({ name: 'Anthropic', ...anthropic.connection });
  const folder = cloneOfRumo();
  const readOf = readsOf(folder);
  const session = await (await rumo.project({ source: folder })).open('consultiva');

  const usage = [];
  for (const number of range(3)) {
    const news = `The news of turn ${number}.`;
    commit(folder, 'news.txt', news);
    const paths = ['news.txt', ...range(8).map((step) => readOf(number * 8 + step).path)];
    anthropic.script([...paths.map((path) => callTool('read_file', { path })), 'Done.']);
    const turn = await session.ask('What is new?');
    expect(turn.payloads('tool.returned')[0].output).toContain(news);
    usage.push(...turn.payloads('usage.recorded'));
  }
  anthropic.close();

  const total = (field) => usage.reduce((sum, step) => sum + (step[field] ?? 0), 0);
  const percent = (100 * total('cachedInputTokens')) / total('inputTokens');
  report("Anthropic's input", { tokens: total('inputTokens'), 'percent from the cache': percent });
  expect(usage).toHaveLength(30);
  expect(percent).toBeGreaterThanOrEqual(90);
});
