import { randomBytes } from 'node:crypto';
import { cpSync } from 'node:fs';
import { eventually, smallDisk, spawnRumo } from '@rumo/testing';
import { describe, expect, test } from 'vitest';
import { installation, startFor, tell, timeout } from './plan.ts';
import { writeLoad } from './write-load.ts';

async function onSmallDisk(context) {
  const disk = await smallDisk(160);
  context.onTestFinished(disk.unmount);
  const { dataDir, env } = await installation('embedded');
  cpSync(dataDir, disk.folder, { recursive: true });
  return { disk, rumo: await startFor(context, { dataDir: disk.folder, env }) };
}

describe.runIf(process.platform === 'linux').concurrent('a full disk', { timeout }, () => {
  test('refuses writes clearly, still reads, and recovers without a restart', async (context) => {
    const { disk, rumo } = await onSmallDisk(context);
    const load = await writeLoad(rumo, { characters: 20_000 });
    disk.fill(22);
    await eventually(() => load.refusals.size > 0, 'a refusal');

    const [session] = load.sessions;
    disk.fill(10);
    expect(await load.member.post(`${session.route}/messages`, { text: 'Hello' })).toMatchObject({
      status: 507,
      body: { code: 'storage_full', detail: expect.stringContaining('disk is full') },
    });
    expect((await session.events()).length).toBeGreaterThan(0);
    expect(await spawnRumo(['doctor', '--data-dir', disk.folder]).exited).toMatchObject({
      code: 1,
      output: expect.stringContaining('Its disk is full'),
    });

    disk.free();
    await load.progress();
    tell('A disk that filled up', await load.verify());
    expect([...load.refusals]).toEqual(['storage_full']);
  });

  test('that leaves no room for the write-ahead log loses nothing either', async (context) => {
    const { disk, rumo } = await onSmallDisk(context);
    const load = await writeLoad(rumo);
    await load.progress();
    await load.stop();
    disk.fill();

    // Notes are refused by now, but changes to what exists are still tried.
    const project = `/projects/${load.sessions[0].projectId}`;
    const refusals = new Set();
    await eventually(async () => {
      const allowedCommands = Array.from({ length: 40 }, () => randomBytes(4000).toString('hex'));
      const { status, body } = await rumo.admin.patch(project, { allowedCommands });
      if (status !== 200) refusals.add(body.code);
      return rumo.output().includes('will be started again');
    }, 'the database to crash');
    expect([...refusals]).toEqual(['storage_full']);

    disk.free();
    await eventually(async () => (await rumo.admin.get('/health')).status === 200);
    await load.verify();
    expect(await load.sessions[0].note('There is room again')).toMatchObject({
      type: 'note.added',
    });
  });
});
