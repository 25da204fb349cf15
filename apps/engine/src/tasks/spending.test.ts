import { callTool } from '@rumo/testing';
import { expect, test } from 'vitest';
import { startWithEngine } from '../../test/harness.ts';

const { rumo, model, connect, executing } = await startWithEngine();
const { admin } = rumo;
await connect({ inputPrice: 2, outputPrice: 10 });

const costly = {
  ...callTool('list_files'),
  usage: { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 1100 },
};

test.each([
  [{ maxTaskSteps: 2 }, 'task_cap_reached', '2 of 2 steps used.'],
  [{ maxTaskTokens: 2000 }, 'task_cap_reached', '2200 of 2000 tokens used.'],
  [{ maxTaskCost: 0.005 }, 'task_cap_reached', '$0.006 of $0.005 spent.'],
  [{ maxProjectSteps: 2 }, 'project_cap_reached', '2 of 2 steps used.'],
  [{ maxProjectTokens: 2000 }, 'project_cap_reached', '2200 of 2000 tokens used.'],
  [{ maxProjectCost: 0.005 }, 'project_cap_reached', '$0.006 of $0.005 spent.'],
])('%j stops work before the next model call, and says so', async (cap, code, detail) => {
  const project = await executing(cap);
  model.always(costly);
  const task = await (await project.task('Loop')).reaches('blocked');

  expect(task.blocker).toMatchObject({ code, detail, cap: { limit: Object.values(cap)[0] } });
  expect(model.requests).toHaveLength(2);
  const used = { steps: 2, inputTokens: 2000, outputTokens: 200, cost: 0.006 };
  const totals = [project.route, project.session.route].map((route) =>
    admin.must('GET', `${route}/usage`),
  );
  expect([task.usage, ...(await Promise.all(totals))]).toMatchObject([used, used, used]);
});

test("a project's cap holds its conversations too", async () => {
  const project = await executing({ maxProjectSteps: 0 });
  model.always('Hello.');
  expect((await (await project.open('consultiva')).ask('Hello?')).failure.code).toBe(
    'project_cap_reached',
  );
  expect(model.requests).toEqual([]);
});
