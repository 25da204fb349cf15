import { randomBytes } from 'node:crypto';
import { eventually, spawnRumo } from '@rumo/testing';
import { expect, test } from 'vitest';
import { tell, timeout } from './plan.ts';
import { startOnSmallDisk } from './small-disk.ts';
import { writeLoad } from './write-load.ts';

const full = {
  status: 507,
  body: { code: 'storage_full', detail: expect.stringContaining('disk is full') },
};

test.runIf(process.platform === 'linux')(
  'a full disk refuses writes clearly, still reads, and recovers without a restart',
  { timeout },
  async (context) => {
    const { disk, rumo } = await startOnSmallDisk(context);
    const load = await writeLoad(rumo, { characters: 10_000 });
    const [session] = load.sessions;
    disk.fill(21);
    await eventually(() => load.refusals.size > 0, 'a refusal');

    // Now not a byte is left. Changes to what exists are still tried, and it is the database that refuses.
    disk.fill();
    expect(await load.member.post(`${session.route}/messages`, { text: 'Hi' })).toMatchObject(full);
    const allowedCommands = Array.from({ length: 40 }, () => randomBytes(4000).toString('hex'));
    expect(
      await rumo.admin.patch(`/projects/${session.projectId}`, { allowedCommands }),
    ).toMatchObject(full);
    expect((await session.events()).length).toBeGreaterThan(0);
    expect(await spawnRumo(['doctor', '--data-dir', disk.folder]).exited).toMatchObject({
      code: 1,
      output: expect.stringContaining('Its disk is full'),
    });

    disk.free();
    await load.progress();
    tell('A disk that filled up', await load.verify());
    expect([...load.refusals]).toEqual(['storage_full']);
  },
);
