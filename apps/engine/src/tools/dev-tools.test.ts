import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { clonePath } from '@rumo/git';
import { callTool, git, longSleep, runCommand, scratchFolder, writeFile } from '@rumo/testing';
import { describe, expect, test } from 'vitest';
import { startWithEngine, together } from '../../test/harness.ts';

const { rumo, connect, executing, attempt } = await startWithEngine();
await connect();

const edit = (file, oldText, newText) => callTool('edit_file', { path: file, oldText, newText });
const read = (file, more = {}) => callTool('read_file', { path: file, ...more });
const long = Array.from({ length: 60 }, (_, index) => `const value${index} = ${index};\n`).join('');

function worktreeOf(project, task) {
  return path.join(rumo.ctx.dataDir, 'worktrees', project.id, `${task.id}-agent`, 'files');
}

describe('a write or an edit', () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
  const latin1 = (text) => Buffer.from(text, 'latin1');
  const decomposed = 'orçamento.md'.normalize('NFD');

  test('keeps whatever reading hid', async () => {
    const cases = [
      ['dos', 'a\r\nb\r\n', writeFile('dos', 'a\nc\n'), 'a\r\nc\r\n'],
      ['mixed', 'a\r\nb\r\nc\nd\n', edit('mixed', 'a\nb', 'x\ny'), 'x\r\ny\r\nc\nd\n'],
      ['marked', '\uFEFFa\n', writeFile('marked', 'b\n'), '\uFEFFb\n'],
      ['wide', utf16('á\r\nb\r\n'), edit('wide', 'b', '灯'), utf16('á\r\n灯\r\n')],
      ['latin', latin1('Posição 1\n'), edit('latin', 'ção 1', 'ção 2'), latin1('Posição 2\n')],
      ['unknown', latin1('Posição\n'), edit('unknown', 'Pos', '€'), latin1('Posição\n')],
      [decomposed, 'old\n', writeFile(decomposed.normalize('NFC'), 'new\n'), 'new\n'],
    ];
    const project = await executing({ files: Object.fromEntries(cases) });
    const { task, outputs } = await attempt(project, [together(...cases.map((each) => each[2]))]);

    const folder = worktreeOf(project, task);
    for (const [name, , , after] of cases)
      expect([name, readFileSync(path.join(folder, name))]).toEqual([name, Buffer.from(after)]);
    expect(outputs[5]).toContain('encoding is unknown');
    expect(readdirSync(folder)).toHaveLength(cases.length + 1);
  });

  test('that cannot be made shows the lines that it may have meant, and changes nothing', async () => {
    const { task, outputs } = await attempt(await executing({ files: { 'a.js': long } }), [
      together(
        edit('a.js', 'let value42=42', 'x'),
        edit('a.js', 'value5', 'x'),
        callTool('write_file', { path: 'a.js', content: 'x', append: true }),
        edit('a.js', 'const value42 = 42,', 'x'),
        edit('src/a.js', 'value42', 'x'),
      ),
    ]);
    expect(outputs).toEqual([
      expect.stringMatching(
        /nearest lines.*\n41\t.*\n42\t.*\n43\tconst value42 = 42;\n44\t.*\n45\t.*$/,
      ),
      expect.stringMatching(/11 times.*\n6\tconst value5 = 5;\n51\t/),
      expect.stringContaining('no argument append'),
      expect.stringContaining('In line 43, the file has ";" where you have ",".'),
      'There is no file src/a.js in the worktree. It could mean a.js.',
    ]);
    expect((await task.diff()).files).toEqual([]);
  });

  test('does not drop lines unread, and says how to get back those that it drops', async () => {
    const undo = ({ messages }) => runCommand(/`(.*)`/.exec(messages.at(-1).content)[1]);
    const { task, outputs } = await attempt(await executing({ files: { "it's.js": long } }), [
      read("it's.js", { endLine: 2 }),
      together(read("it's.js"), writeFile("it's.js", 'short\n')),
      writeFile("it's.js", 'short\n'),
      undo,
    ]);
    expect(outputs[2]).toContain('would delete 58 that you have not read');
    expect(outputs[3]).toContain('Lines before: 60. Gone: 60.');
    expect((await task.diff()).files).toEqual([]);
  });
});

test("git, as a command and as a tool, shows the task's change", async () => {
  const project = await executing({
    setupCommand: 'touch installed',
    files: { 'a.txt': 'one\n', 'gone.txt': 'gone\n' },
  });
  const { outputs } = await attempt(project, [
    together(edit('a.txt', 'one', 'two'), writeFile('new.txt', 'new\n'), runCommand('rm gone.txt')),
    together(
      runCommand('git status --short'),
      runCommand('git diff'),
      callTool('git_diff'),
      runCommand('git branch -a'),
      callTool('git_log'),
      runCommand('git restore a.txt'),
      callTool('git_blame', { path: 'a.txt' }),
    ),
  ]);
  const [status, byCommand, byTool, branches, log, restore, blame] = outputs.slice(3);
  expect(status).toBe(' M a.txt\n D gone.txt\n A new.txt\n[Exit code 0]');
  for (const diff of [byCommand, byTool]) expect(diff).toMatch(/-one\n\+two.*-gone.*\+new/s);
  expect(branches).toMatch(/trunk\n\[Exit code 0\]$/);
  expect(log).toMatch(/^\w+ [\d-]+ Test: Start\n$/);
  expect(blame).toBe('Your change, not committed\n1\ttwo');
  expect(restore).toContain('git can only read here');
});

test('a dev agent reads what git ignores, and is told when a search passed over it', async () => {
  const project = await executing({ files: { '.gitignore': 'node_modules\n' } });
  const install =
    'mkdir -p node_modules/.store/x && echo needle > node_modules/.store/x/i.js && ln -s .store/x node_modules/x';
  const { outputs } = await attempt(project, [
    runCommand(install),
    together(
      read('/workspace/node_modules/x/i.js'),
      callTool('search', { query: 'needle', path: 'node_modules/x' }),
      callTool('list_files', { path: 'node_modules/x' }),
      callTool('search', { query: 'needle' }),
      writeFile('node_modules/mine.js', ''),
    ),
  ]);
  expect(outputs.slice(1)).toEqual([
    'node_modules/x/i.js, lines 1-1 of 1\n1\tneedle',
    'node_modules/.store/x/i.js:1: needle',
    'node_modules/.store/x/i.js',
    expect.stringContaining('Files that git ignores were not searched'),
    expect.stringContaining('not part of the change'),
  ]);
});

test('bulky output reaches the clone only if it outlasts the turn', async () => {
  const project = await executing();
  // Each of these makes Rumo save the worktree.
  const save = (name) =>
    together(
      writeFile(name, ''),
      runCommand('git status'),
      callTool('search', { query: 'x1y' }),
      callTool('git_diff', {}),
    );
  const { task, outputs } = await attempt(project, [
    runCommand('head -c 8000000 /dev/urandom > large; head -c 2000000 /dev/zero > kept'),
    save('a'),
    runCommand('mkdir parts; split -b 100000 large parts/; rm large; echo Edited > a'),
    save('b'),
    runCommand('rm -r parts'),
  ]);

  expect(outputs.join('')).not.toContain('not part of the change');
  const [ofLarge, ofMany] = outputs.filter((output) => output.includes('too bulky to show'));
  expect(ofLarge).toContain('too bulky to show: kept, large]');
  expect(ofMany).toMatch(/\+Edited.*too bulky to show: kept, b, parts\/aa, .* and 77 more/s);
  expect((await task.diff()).files.map((file) => file.path)).toEqual(['a', 'b', 'kept']);
  const listAll = ['cat-file', '--batch-all-objects', '--batch-check=%(objectsize)'];
  const sizes = git(clonePath(rumo.ctx.dataDir, project.id), ...listAll).split('\n');
  expect(sizes.map(Number).filter((size) => size >= 100_000)).toEqual([2_000_000]);
});

describe('a background command', () => {
  const background = (command) => callTool('run_command', { command, background: true });

  test('serves later commands, is read and ended by the agent, and ends with the turn', async () => {
    const sleep = longSleep();
    const serve = `node -e "http.createServer((q, r) => { console.log('asked'); r.end('pong') }).listen(8080)"`;
    const ask = `node -e "(function ask() { fetch('http://localhost:8080').then((r) => r.text()).then(console.log, ask) })()"`;
    const { outputs } = await attempt(await executing(), [
      together(background(serve), runCommand(ask), callTool('watch_command', { id: 1, end: true })),
      together(background(sleep.command), callTool('watch_command', { id: 7 })),
    ]);
    expect(outputs).toEqual([
      expect.stringContaining('Still running, with id 1'),
      'pong\n[Exit code 0]',
      'asked\n[It has been ended.]',
      expect.stringContaining('Still running, with id 2'),
      expect.stringContaining('No background command has the id 7'),
    ]);
    expect(sleep.count()).toBe(0);
  });

  test('that keeps swapping a folder for a symlink gets nothing read or written outside', async () => {
    const outside = makeOutside();
    const swap = `for (;;) try { fs.symlinkSync('${outside}', 'd'); fs.unlinkSync('d'); fs.mkdirSync('d'); fs.writeFileSync('d/secret', ''); fs.rmSync('d', { recursive: true }) } catch { try { fs.rmSync('d', { recursive: true }) } catch {} }`;
    const { task, outputs } = await attempt(await executing(), [
      runCommand(`node -e "${swap}" > /dev/null &`),
      together(...Array(40).fill(read('d/secret')), ...Array(5).fill(writeFile('d/planted', ''))),
    ]);
    expect(JSON.stringify([outputs, await task.diff()])).not.toContain('made-up');
    expect(readdirSync(outside)).toEqual(['secret']);
  });
});

function makeOutside() {
  const outside = scratchFolder('outside');
  writeFileSync(`${outside}/secret`, 'a made-up secret');
  return outside;
}
