import { randomUUID } from 'node:crypto';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { startTestApi } from '../../test/harness.ts';
import { findTasks } from '../tasks/read-tasks.ts';
import { placeTask } from './place-task.ts';

const rumo = await startTestApi({ leaseMs: 600_000 });
afterEach(() => rumo.sql('DELETE FROM runs; DELETE FROM engines'));

function letTimePass() {
  const spy = vi.spyOn(rumo.ctx, 'hasJustStarted').mockReturnValue(false);
  onTestFinished(() => spy.mockRestore());
}

async function joinEngine() {
  const [engineId, folderId] = [randomUUID(), randomUUID()];
  const report = { name: 'far', folderId, sandboxProblem: null, limitMeans: 'measuring' };
  await rumo.engine.must('PUT', `/internal/engines/${engineId}`, report);
  const claim = async () =>
    (await rumo.engine.must('POST', '/internal/runs/claim', { engineId })).run;
  return { engineId, folderId, claim };
}

/** A task whose run is back in the queue, since the engine that has its worktree has gone silent. */
async function abandonedTask() {
  const project = await rumo.project();
  await project.activate();
  const task = await project.task('Work');
  const [silent, heir] = [await joinEngine(), await joinEngine()];
  const run = await silent.claim();
  await rumo.sql('UPDATE runs SET fencing_token = NULL, lease_expires_at = NULL');
  await rumo.sql(
    `UPDATE engines SET last_seen_at = now() - interval '1 day' WHERE id = $1`,
    silent.engineId,
  );
  return { task, run, silent, heir };
}

test('a server that has just started gives an engine time to call in before its task moves', async () => {
  const { run, heir } = await abandonedTask();
  expect(await heir.claim()).toBeNull();

  letTimePass();
  const moved = await heir.claim();
  expect(moved.turnId).toBe(run.turnId);
  expect(moved.worktreeId).not.toBe(run.worktreeId);
});

test('a claim that has outlasted its lease does not take the task back from the next engine', async () => {
  const { task, run, silent, heir } = await abandonedTask();
  letTimePass();
  const { worktreeId } = await heir.claim();

  const [state] = await findTasks(rumo.ctx, { ids: [task.id] });
  await placeTask(rumo.ctx, state, { ...run, folderId: silent.folderId, placed: null });
  expect(await rumo.ctx.db.task.findUnique({ where: { id: task.id } })).toMatchObject({
    folderId: heir.folderId,
    worktreeId,
  });
});
