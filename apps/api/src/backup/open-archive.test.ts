import { hash } from 'node:crypto';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { scratchFolder } from '@rumo/testing';
import { create } from 'tar';
import { expect, test } from 'vitest';
import { openArchive } from './open-archive.ts';

const table = 'tables/users.jsonl.gz';
const repository = { objectFormat: 'sha1', head: null, refs: {}, shallow: [] };
const manifest = {
  format: 'rumo-backup',
  version: 1,
  createdAt: '2026-01-01T00:00:00.000Z',
  migrations: [{ name: 'first', checksum: '' }],
  tables: [{ name: 'users', columns: ['id'], rows: 0 }],
  repositories: [],
  deletedProjects: [],
  keyFingerprint: '',
  sealedKeys: { connections: [], projects: [] },
};

/** An archive whose checksum is true, whatever else is wrong with it. */
function archiveOf(entries, changes = {}) {
  const cwd = path.join(scratchFolder(), 'entries');
  mkdirSync(path.join(cwd, 'tables'), { recursive: true });
  writeFileSync(path.join(cwd, 'rumo-backup.json'), JSON.stringify({ ...manifest, ...changes }));
  for (const name of [table, '../outside']) writeFileSync(path.join(cwd, name), 'rows');
  symlinkSync('../outside', path.join(cwd, 'link'));

  const file = `${cwd}.rumo`;
  create({ cwd, file, sync: true, preservePaths: true }, ['rumo-backup.json', ...entries]);
  writeFileSync(file, `sha256:${hash('sha256', readFileSync(file))}\n`, { flag: 'a' });
  return file;
}

test('an archive opens only while it is whole: headers, padding and checksum included', async () => {
  const file = archiveOf([table]);
  expect(await text((await openArchive(file)).read(table))).toBe('rows');

  const bytes = readFileSync(file);
  for (let at = bytes.length - 1; at >= 0; at -= 61) {
    for (const spoiled of [bytes.with(at, bytes[at] ^ 1), bytes.subarray(0, at)]) {
      writeFileSync(file, spoiled);
      await expect(openArchive(file), `at ${at}`).rejects.toThrow(/damaged|not a Rumo archive/);
    }
  }
});

test.each([
  ['a missing entry', [], {}, `${table} is missing`],
  ['a path that escapes', [table, '../outside'], {}, '"../outside" does not belong'],
  ['a link', [table, 'link'], {}, 'not a plain file'],
  [
    'a project id that is a path',
    [table],
    { repositories: [{ ...repository, projectId: '../outside' }] },
    'manifest cannot be read',
  ],
  ['a newer format', ['link'], { version: 2, tables: null }, 'newer Rumo'],
])('an archive with %s is refused', async (_, entries, changes, words) => {
  await expect(openArchive(archiveOf(entries, changes))).rejects.toThrow(words);
});
