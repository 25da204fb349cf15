import { expect, test } from 'vitest';
import { range, startTestApi } from '../../test/harness.ts';
import { allowAlways } from './allow-always.ts';

const rumo = await startTestApi();

test('the list of commands never grows past what can be saved again', async () => {
  const project = await rumo.project();
  await project.set({ allowedCommands: range(1, 499).map((n) => `echo ${n}`) });
  for (const command of ['last', 'last']) await allowAlways(rumo.ctx, project.id, command);
  await expect(allowAlways(rumo.ctx, project.id, 'one more')).rejects.toThrow('at most 500');
  expect((await rumo.admin.must('GET', project.route)).allowedCommands).toHaveLength(500);
});
