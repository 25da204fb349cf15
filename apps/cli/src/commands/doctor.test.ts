import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';
import { ownFolderIn } from '@rumo/engine';
import {
  confirmCall,
  freePort,
  scratchFolder,
  spawnRumo,
  startModelServer,
  startProduct,
} from '@rumo/testing';
import { expect, onTestFinished, test } from 'vitest';

const doctor = (dataDir, env = {}) => spawnRumo(['doctor', '--data-dir', dataDir], env).exited;

test('it passes a sound installation, and names a dead connection, a lost repository and a lost key', async () => {
  const [model, rumo] = await Promise.all([startModelServer(), startProduct()]);
  onTestFinished(() => Promise.all([model.close(), rumo.stop()]));
  model.always(confirmCall);
  await rumo.connect({ baseUrl: model.url });
  await (await (await rumo.project()).open('consultiva')).note('Kept');

  const { code, output } = await doctor(rumo.dataDir);
  expect(output).toMatch(/^ok +Limits +A task may use 8192 MiB of memory, 4096 processes/m);
  expect(output).toContain(`On "${hostname()}", all three are measured`);
  expect(output.match(/^\w+ +(?!Limits)\w+/gm).map((start) => start.replace(/ +/, ' '))).toEqual(
    ['Node', 'git', 'Sandbox', 'Database', 'Log', 'Connection'].map((subject) => `ok ${subject}`),
  );
  expect(output).toContain('Sessions: 2; events: 1.');
  expect(code).toBe(0);

  await rumo.connect({ name: 'Gone', baseUrl: `http://127.0.0.1:${await freePort()}` });
  rmSync(path.join(rumo.dataDir, 'repositories'), { recursive: true });
  await rumo.stop();
  rmSync(path.join(rumo.dataDir, 'secret.key'));
  const unwell = await doctor(rumo.dataDir);
  expect(unwell.output).toMatch(/^fail +Connection +"Gone" cannot be reached/m);
  expect(unwell.output).toMatch(/^fail +Repository +.*"Lantern" is missing/m);
  expect(unwell.output).toMatch(/^fail +Key +.*"Scripted"/m);
  expect(unwell.output).toMatch(/Limits +In a Rumo that is started from this shell/);
  expect(unwell.code).toBe(1);
});

test('it names what the machine lacks, and creates no installation', async () => {
  const onlyNode = scratchFolder();
  symlinkSync(process.execPath, path.join(onlyNode, 'node'));
  const dataDir = path.join(scratchFolder(), 'none');
  const { code, output } = await doctor(dataDir, { PATH: onlyNode });
  expect(output).toMatch(/^fail +git +It is not on the PATH/m);
  expect(output).toMatch(/^warn +Sandbox .*\s+Install bubblewrap/m);
  expect(output).toMatch(/Limits +In a Rumo that is started from this shell/);
  expect(output).toMatch(/^warn +Database +There is no Rumo data/m);
  expect(code).toBe(1);
  expect(existsSync(dataDir)).toBe(false);
});

test("on an engine's machine it checks that machine, and misses no database", async () => {
  const dataDir = scratchFolder();
  mkdirSync(ownFolderIn(dataDir));
  const { code, output } = await doctor(dataDir);
  expect(output).toMatch(/^ok +Sandbox.*Limits.*^ok +Database +An engine's folder/ms);
  expect(code).toBe(0);
});

test('where bubblewrap is refused, it gives the AppArmor profile and the flags for a container', async () => {
  const programs = scratchFolder();
  const refusal = 'bwrap: setting up uid map: Permission denied';
  writeFileSync(`${programs}/bwrap`, `#!/bin/sh\necho ${refusal} >&2; exit 1`, { mode: 0o755 });
  const { output } = await doctor(scratchFolder(), { PATH: `${programs}:${process.env.PATH}` });
  expect(output).toContain(refusal);
  expect(output).toContain(`profile bwrap ${programs}/bwrap flags=(unconfined) {\n`);
  expect(output).toContain('--security-opt systempaths=unconfined');
});

test('it says why PostgreSQL cannot be reached, without its password', async () => {
  const RUMO_DATABASE_URL = `postgresql://rumo:made-up-secret@127.0.0.1:${await freePort()}/rumo`;
  const { code, output } = await doctor(scratchFolder(), { RUMO_DATABASE_URL });
  expect(output).toMatch(/^fail +Database +Could not connect.*ECONNREFUSED/m);
  expect(output).not.toContain('made-up-secret');
  expect(code).toBe(1);
});
