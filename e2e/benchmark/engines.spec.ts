import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import {
  createDatabase,
  eventually,
  makeRepository,
  runCommand,
  scratchFolder,
  startFarEngine,
  startModelServer,
  startProduct,
  writeFile,
} from '@rumo/testing';
import { repeat, report, timed } from './measure.ts';
import { test } from './subjects.ts';

const token = 'a-made-up-engine-token';
const [projectCount, tasksOfEach] = [4, 16];
/** The engines share this machine's processors, so only their waiting can be shared out. */
const answerMs = 75_000;
const answers = [writeFile('built', 'Yes'), runCommand('cat built'), 'Done.'];

async function slowAnswer({ messages }) {
  await setTimeout(answerMs);
  return answers[messages.filter(({ role }) => role === 'tool').length];
}

async function secondsOn(engineCount, { postgres, model }) {
  const rumo = await startProduct({
    dataDir: scratchFolder('data'),
    flags: ['--no-engine'],
    env: {
      RUMO_DATABASE_URL: await createDatabase(postgres.url),
      RUMO_ENGINE_TOKEN: token,
      RUMO_LOG_LEVEL: 'warn',
    },
  });
  const engines = [];
  try {
    await rumo.connect({ baseUrl: model.url });
    for (let index = 0; index < engineCount; index += 1)
      engines.push(await startFarEngine({ url: rumo.url, token, name: `Engine ${index}` }));
    await eventually(async () => (await rumo.admin.must('GET', '/engines')).items[engineCount - 1]);
    const projects = [];
    await repeat(projectCount, async () => {
      const project = await rumo.project({ source: makeRepository().path });
      await project.set({ maxParallelTasks: tasksOfEach, checkCommand: 'test -e built' });
      await project.activate();
      projects.push(project);
    });

    async function build(project) {
      await repeat(tasksOfEach, (index) => project.task(`Task ${index}`), 1);
      for (;;) {
        const { items } = await rumo.admin.must('GET', `${project.route}/tasks`);
        expect(items.filter(({ status }) => status === 'blocked')).toEqual([]);
        if (items.every(({ status }) => status === 'in_review')) return;
        await setTimeout(500);
      }
    }
    return (await timed(() => Promise.all(projects.map(build)))) / 1000;
  } finally {
    await Promise.all(engines.map((engine) => engine.kill()));
    await rumo.stop();
  }
}

test('64 tasks that wait on a slow model finish at least 3.2 times as fast on four engines as on one', async ({
  postgres,
}) => {
  const model = await startModelServer();
  model.always(slowAnswer);
  const four = await secondsOn(4, { postgres, model });
  const one = await secondsOn(1, { postgres, model });
  await model.close();
  report('64 tasks, seconds', { one, four, ratio: one / four });
  expect(one / four).toBeGreaterThanOrEqual(3.2);
});
