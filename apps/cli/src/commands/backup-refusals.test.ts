import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createDatabase, fingerprint, runSql, scratchFolder } from '@rumo/testing';
import { describe, expect, test } from 'vitest';
import {
  fixture,
  gatedGit,
  hasPostgres,
  newPath,
  refused,
  withManifest,
  runOn,
  serve,
  spawnOn,
} from '../../test/backups.ts';

const archive = fixture('format-1.rumo');
const bytes = readFileSync(archive);

function fileOf(content) {
  const file = newPath('given');
  writeFileSync(file, content);
  return file;
}

const newer = () =>
  withManifest(archive, (manifest) => manifest.migrations.push({ name: 'later', checksum: '' }));

test.each([
  ['a missing file', () => newPath('absent'), /^Cannot read .*: there is no such file\.\n$/],
  ['a folder', scratchFolder, /it is a folder/],
  [
    'half an archive',
    () => fileOf(bytes.subarray(0, bytes.length / 2)),
    /damaged: it has been cut/,
  ],
  ['a newer schema', newer, /newer Rumo \(it has migration later\)/],
])('restore refuses %s, and does not even create the folder', async (_, makeFile, words) => {
  const dataDir = newPath('data');
  expect(await runOn({ dataDir }, 'restore', makeFile())).toEqual(refused(words));
  expect(existsSync(dataDir)).toBe(false);
});

test("restore refuses another installation's key", async () => {
  const dataDir = newPath('data');
  expect(await runOn({ dataDir }, 'restore', archive, '--secret-key', fileOf('other'))).toEqual(
    refused(/is not the secret\.key of/),
  );
  expect(existsSync(dataDir)).toBe(false);
});

test('backup refuses a name that is taken, a folder that is missing, and a folder without data', async () => {
  const installed = { dataDir: scratchFolder(), env: { RUMO_DATABASE_URL: 'postgresql://' } };
  const [taken, unused] = [fileOf('Precious'), newPath('unused')];
  expect(
    await Promise.all([
      runOn(installed, 'backup', taken),
      runOn(installed, 'backup', scratchFolder()),
      runOn(installed, 'backup', path.join(unused, 'backup.rumo')),
      runOn({ dataDir: unused }, 'backup', unused),
    ]),
  ).toEqual([
    refused(/already exists/),
    refused(/it is a folder/),
    refused(/its folder does not exist/),
    refused(/^There is no Rumo data in/),
  ]);
  expect(readFileSync(taken, 'utf8')).toBe('Precious');
  expect(readdirSync(path.dirname(unused))).toEqual([]);
});

describe.runIf(hasPostgres)('a target', () => {
  const on = (url, dataDir = newPath('data')) => ({ dataDir, env: { RUMO_DATABASE_URL: url } });

  test('is refused while it is served, and once it has an account', async () => {
    const url = await createDatabase();
    const [target, elsewhere] = [on(url), on(url)];
    const rumo = await serve(target);
    expect(
      await Promise.all([target, elsewhere].map((each) => runOn(each, 'restore', archive))),
    ).toEqual([refused(/^Rumo is running on \//), refused(/Rumo is running on this database/)]);

    const { email } = await rumo.person();
    await rumo.stop();
    expect(await runOn(elsewhere, 'restore', archive)).toEqual(refused(/not empty: .*users/));
    expect(await runSql(url, 'SELECT email FROM users')).toEqual([{ email }]);
    expect(existsSync(elsewhere.dataDir)).toBe(false);
  });

  test('whose restore was killed is not served, and can be restored again', async () => {
    const target = on(await createDatabase());
    const { PATH, shutAt } = gatedGit();
    const gate = shutAt('update-ref');
    const killed = spawnOn({ ...target, env: { ...target.env, PATH } }, 'restore', archive);
    await gate.reached();
    await killed.stop('SIGKILL');
    gate.open();

    expect(await runOn(target, 'serve', '--port', '0')).toEqual(
      refused(/restore .* did not finish/),
    );
    expect((await runOn(target, 'restore', archive)).code).toBe(0);

    // Now the folder has repositories, which another database's restore must not replace.
    const before = fingerprint(target.dataDir);
    expect(await runOn(on(await createDatabase(), target.dataDir), 'restore', archive)).toEqual(
      refused(/not empty: it has repositories/),
    );
    expect(fingerprint(target.dataDir)).toEqual(before);
  });
});
