import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { databases, installation, rounds, startFor, tell, timeout } from './plan.ts';
import { writeLoad } from './write-load.ts';

// They run together, since most of their time is spent waiting for a dead process's lock to clear.
describe.concurrent.each(databases)('on %s', { timeout }, (database) => {
  test('kill -9 under write load loses no acknowledged event', async (context) => {
    const options = await installation(database);
    let rumo = await startFor(context, options);
    const load = await writeLoad(rumo);
    const delays = rounds({ short: 2, long: 100, max: 500 });
    for (const delay of delays) {
      await load.progress();
      await setTimeout(delay);
      await rumo.stop('SIGKILL');
      rumo = await startFor(context, { ...options, port: rumo.port });
    }
    await load.progress();
    tell(`${delays.length} kills on ${database}`, await load.verify());
    expect([...load.refusals]).toEqual(['no_answer']);
  });

  test('SIGTERM answers every write that it stores', async (context) => {
    const options = await installation(database);
    const rumo = await startFor(context, options);
    const load = await writeLoad(rumo);
    await load.progress(200);
    const { code, output } = await rumo.stop('SIGTERM');
    await load.stop();
    expect(code).toBe(0);
    expect(output).not.toContain('"level":50');

    await startFor(context, { ...options, port: rumo.port });
    const { acknowledged, stored } = await load.verify();
    expect(stored).toBe(acknowledged);
  });
});
