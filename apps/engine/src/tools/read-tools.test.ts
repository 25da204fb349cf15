import path from 'node:path';
import { cloneSource, refreshClone } from '@rumo/git';
import { makeRepository, scratchFolder } from '@rumo/testing';
import { expect, test } from 'vitest';
import { callTool } from './call-tool.ts';
import { committedRepository } from './repository.ts';
import { equip } from './tool.ts';
import { readTools } from './toolsets.ts';

const source = makeRepository({
  files: {
    'src/fuel.js': 'export const hours = 12;\nexport const unit = "h";\n',
    'src/fuel.test.js': 'test\n',
    'list.txt': '\uFEFFitem\r\nitem two\r\nitem\r\n',
    'latin.txt': Buffer.from('Posição\n', 'latin1'),
    'wide.txt': Buffer.from('\uFEFFwide needle\r\n', 'utf16le'),
    'bundle.js': `${'é'.repeat(40_000)} haystack ${'b'.repeat(40_000)}\n`,
    'logo.png': 'PNG\0 watermark',
    'video.mp4': 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n',
    ['orçamento.md'.normalize('NFD')]: 'budget\n',
  },
});
source.git('tag', 'v1');
source.write({ 'src/fuel.js': 'export const hours = 36;\nexport const unit = "h";\n' });
source.git('commit', '--all', '-m', 'Burn longer');

const origin = { location: source.path, credentials: null };
const clone = path.join(scratchFolder(), 'clone.git');
await cloneSource({ source: origin, clone });
const repository = committedRepository(
  { clone, commit: source.git('rev-parse', 'HEAD') },
  { fetchBranches: () => refreshClone(clone, origin) },
);
const call = (name, input) =>
  callTool(
    equip(readTools, () => repository),
    { name, input, seq: 1 },
  );

// The clone has not seen this branch.
source.git('switch', '--create', 'later');
source.commit({ 'later.txt': 'Made after the clone\n' });

test.each([
  ['list_files', { glob: '*.test.js' }, /^src\/fuel.test.js$/],
  ['list_files', { glob: 'src/**/f*' }, /^src\/fuel.js\nsrc\/fuel.test.js$/],
  ['list_files', { glob: '*.rs' }, /^None of the 9 files/],
  ['read_file', { path: 'src/fuel.js', endLine: 1 }, /lines 1-1 of 2\n1\t.*36;$/],
  ['read_file', { path: 'latin.txt' }, /not UTF-8.*Latin-1.*\n1\tPosição$/],
  ['read_file', { path: 'wide.txt' }, /UTF-16\)\n1\twide needle$/],
  ['read_file', { path: 'orçamento.md'.normalize('NFC') }, /\n1\tbudget$/],
  ['read_file', { path: 'bundle.js' }, /\[The line has 80010 characters/],
  ['read_file', { file_path: 'src/fuel.js', start_line: 2 }, /^src\/fuel.js, lines 2-2 of 2\n/],
  ['read_file', { path: 'src/fuel.js', colour: 1 }, /^\[Ignored, as unknown: colour\..*\nsrc/],
  ['search', { query: '^item$', regex: 'true' }, /^list.txt:1: item\nlist.txt:3: item$/],
  [
    'search',
    { query: String.raw`= \d+`, regex: true },
    /^src\/fuel.js:1: export const hours = 36;$/,
  ],
  ['search', { query: 'haystack' }, /^bundle.js:1: …é+ haystack b+…$/],
  ['search', { query: 'watermark' }, /binary: logo.png\]$/],
  [
    'search',
    { query: 'needle' },
    /^Nothing was found in what.*\n.*LFS: video.mp4\]\n.*UTF-16.*: wide.txt\]$/,
  ],
  ['search', { query: 'Posição' }, /Not UTF-8.*: latin.txt\]$/],
  ['search', { query: 'hours|unit', path: 'src' }, /set regex/],
  ['search', { query: 'needle', path: 'src' }, /^No line matches.$/],
  ['search', { query: 'budget', path: 'orçamento.md'.normalize('NFC') }, /:1: budget$/],
  ['git_log', { ref: 'v1' }, /^\w+ [\d-]+ Test: Start\n$/],
  ['git_log', { query: 'BURN' }, /holds it:\n.*Burn longer\n\n.*remove it:\nNone.$/],
  ['git_log', { query: '= 12' }, /holds it:\nNone.\n\n.*remove it:\n.*Burn longer\n.*Start$/],
  [
    'git_show',
    { ref: 'HEAD' },
    /Burn longer.*\n-export const hours = 12;\n\+export const hours = 36;/s,
  ],
  ['git_show', { ref: 'HEAD~1:src/fuel.js' }, /at that commit:\n1\texport const hours = 12;/],
  ['git_show', { ref: 'origin/later' }, /\+Made after the clone/],
  ['git_diff', { from: 'v1' }, /\+export const hours = 36;/],
  ['git_diff', { from: 'v1', to: 'later', path: 'list.txt' }, /^Nothing differs.$/],
  [
    'git_blame',
    { path: 'src/fuel.js' },
    /Test: Burn longer\n1\t.*36;\n.*Test: Start\n2\t.*unit.*$/,
  ],
  ['git_blame', { path: 'src/fuel.js', startLine: 2, endLine: 9 }, /^.*Test: Start\n2\t.*$/],
])('%s %j gives %s', async (name, input, output) => {
  expect(await call(name, input)).toEqual({ failed: false, output: expect.stringMatching(output) });
});

test.each([
  ['git_show', { ref: 'nowhere' }, 'no branch, tag or commit "nowhere"'],
  ['git_diff', { from: '--output=x' }, 'no branch, tag or commit'],
  ['git_blame', { path: '../x' }, 'outside the repository'],
  ['search', { query: 'hours', path: 'lib' }, 'no file in or at lib. The repository holds:'],
  ['read_file', { path: 'lib/fuel.js' }, 'It could mean src/fuel.js'],
  ['git_log', { unreadable: '{"path": ' }, 'not valid JSON'],
])('%s %j is refused: %s', async (name, input, output) => {
  expect(await call(name, input)).toEqual({
    failed: true,
    output: expect.stringContaining(output),
  });
});
