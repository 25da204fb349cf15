import { setTimeout } from 'node:timers/promises';
import { engineToken, startTestApi } from '@rumo/api/testing';
import {
  eventually,
  makeRepository,
  runCommand,
  startFarEngine,
  startModelServer,
} from '@rumo/testing';
import { expect, onTestFinished, test } from 'vitest';
import { rounds, tell, timeout } from './plan.ts';

const leaseMs = 3000;
const steps = ['1', '2', '3'];
const rumo = await startTestApi({ leaseMs });
const listEngines = async () => (await rumo.admin.must('GET', '/engines')).items;
const loadOf = ({ load }) => load.task + load.merge;

/** It takes the first step whose result it has not been shown, as a model that is interrupted would. */
function nextStep({ messages }) {
  const [, file] = /Your task: (file-\d+-\w)/.exec(JSON.stringify(messages));
  const results = JSON.stringify(messages.filter(({ role }) => role === 'tool'));
  const step = steps.find((each) => !results.includes(`finished ${each}`));
  return step ? runCommand(`echo ${step} >> ${file} && echo finished ${step}`) : 'Done.';
}

async function start(name, dataDir?) {
  const engine = await startFarEngine({ url: rumo.url, token: engineToken, name, dataDir });
  onTestFinished(() => engine.kill());
  return engine;
}

/** Each gives the engine that is there afterwards. */
const faults = {
  async 'killed for good'(engine) {
    await engine.kill();
    return start(`${engine.name}+`);
  },
  async 'cut off briefly'(engine) {
    engine.link.cut();
    await setTimeout(leaseMs / 6);
    engine.link.mend();
    return engine;
  },
  async 'killed and started again'(engine) {
    await engine.kill();
    return start(engine.name, engine.dataDir);
  },
  async 'cut off until it is given up'(engine) {
    engine.link.cut();
    const isLost = ({ name, status }) => name === engine.name && status === 'lost';
    await eventually(async () => (await listEngines()).some(isLost), 'the engine to be lost');
    engine.link.mend();
    return engine;
  },
};

test.runIf(process.platform === 'linux')(
  'engines that see no other folder are killed and cut off, and every finished step is delivered',
  { timeout },
  async () => {
    const model = await startModelServer();
    onTestFinished(() => model.close());
    model.always(nextStep);
    await rumo.connect({ baseUrl: model.url });
    const engines = await Promise.all([start('one'), start('two')]);
    const source = makeRepository();
    const project = await rumo.project({ source: source.path });
    await project.set({ checkCommand: 'ls file-*', autoMerge: true });
    const session = await project.activate();
    const tasks = new Map();

    // A task that nothing disturbs writes about 20 events.
    for (const [round, eventsBefore] of rounds({ short: 4, long: 40, max: 40 }).entries()) {
      const { lastSeq } = await session.read();
      for (const file of [`file-${round}-a`, `file-${round}-b`])
        tasks.set(file, await project.task(file));
      const isOver = async () =>
        (await Promise.all([...tasks.values()].slice(-2).map((task) => task.status()))).every(
          (status) => status === 'merged' || status === 'blocked',
        );
      const busy = await eventually(async () => {
        if (await isOver()) return engines[0];
        if ((await session.read()).lastSeq < lastSeq + eventsBefore) return false;
        return (await listEngines()).find(loadOf);
      }, 'the moment for a fault');
      const victim = engines.findIndex(({ name }) => name === busy.name);
      engines[victim] = await Object.values(faults)[round % 4](engines[victim]);
      for (const task of tasks.values()) await task.reaches('merged');
    }

    const { branch } = await project.deliver();
    const delivered = source.git('diff', '--name-only', 'main', branch).split('\n');
    expect(delivered).toEqual([...tasks.keys()].sort());
    for (const [file, task] of tasks) {
      const [calls, results] = [
        await task.payloads('tool.called'),
        await task.payloads('tool.returned'),
      ];
      expect(new Set(calls.map(({ callId }) => callId)).size).toBe(calls.length);
      expect(results.flatMap(({ output }) => /finished (\d)/.exec(output)?.[1] ?? [])).toEqual(
        steps,
      );
      expect(await task.payloads('task.merged')).toHaveLength(1);
      // A step that was under way may have left its line, and is then taken again.
      const lines = source.git('show', `${branch}:${file}`).split('\n');
      expect([...new Set(lines)]).toEqual(steps);
      expect(lines.length).toBeLessThanOrEqual(calls.length);
    }
    const events = await session.events();
    const interrupted = events.filter(({ payload }) => payload.outcome === 'interrupted').length;
    expect(interrupted, 'turns that a fault has hit').toBeGreaterThan(0);
    expect((await rumo.admin.must('GET', '/database/check')).faults).toEqual([]);
    tell('Engines lost', { tasks: tasks.size, events: events.length, interrupted });
  },
);
