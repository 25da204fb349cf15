import { rmSync } from 'node:fs';
import { makeRepository } from '@rumo/testing';
import { expect, test } from 'vitest';
import { findFlags } from './find-flags.ts';
import { testFileMatcher } from './test-files.ts';

/** A file whose content is `null` is deleted. */
function flagsOf(before, after, checkCommand = 'npm test') {
  const repository = makeRepository({ files: { 'README.md': '', ...before } });
  const entries = Object.entries(after);
  for (const [path, content] of entries) if (content === null) rmSync(`${repository.path}/${path}`);
  const commit = repository.commit(
    Object.fromEntries(entries.filter(([, content]) => content !== null)),
  );
  return findFlags(
    `${repository.path}/.git`,
    { baseCommit: repository.firstCommit, commit },
    { checkCommand, testFiles: [] },
  );
}
const summary = async (...given) =>
  (await flagsOf(...given)).map(({ code, path, lines }) =>
    [code, path, ...lines.map(({ side, line }) => `${side} ${line}`)].join(' '),
  );
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

const languages = [
  ['a.test.js', "void test('dims', () => {});\n", "test.skip('dims', () => {});\n"],
  ['test_a.py', 'def test_dims():\n    pass\n', '@pytest.mark.skip\ndef test_dims():\n    pass\n'],
  [
    'a_test.go',
    'func TestDims(t *testing.T) {\n}\n',
    'func TestDims(t *testing.T) { t.Skip("later")\n}\n',
  ],
  ['src/lib.rs', '#[test]\nfn dims() {}\n', '#[ignore]\n#[test]\nfn dims() {}\n'],
  ['src/test/java/ATest.java', '@Test\nvoid dims() {}\n', '@Disabled\n@Test\nvoid dims() {}\n'],
  ['spec/a_spec.rb', "it 'dims' do\nend\n", "xit 'dims' do\nend\n"],
];

test.each(languages)(
  'a test that is skipped or removed in %s is flagged at its line',
  async (path, kept, skipped) => {
    expect(await summary({ [path]: kept }, { [path]: skipped })).toEqual([
      `test_skipped ${path} new 1`,
    ]);
    expect(await summary({ [path]: kept }, { [path]: null })).toEqual([
      `test_removed ${path} old 1`,
    ]);
  },
);

test('a test that is commented out, or whose file is renamed out of the suite, is removed', async () => {
  const [[path, kept]] = languages;
  expect(await summary({ [path]: kept }, { [path]: `// ${kept}` })).toEqual([
    `test_removed ${path} old 1`,
  ]);
  expect(await summary({ [path]: kept }, { [path]: null, 'a.js.off': kept })).toEqual([
    'test_removed a.js.off',
  ]);
});

test.each([
  ['tests/test_a.py', 'pytestmark = pytest.mark.skip', true],
  ['spec/a_spec.rb', "it 'dims', :skip do", true],
  ['a_test.go', '//go:build ignore', true],
  ['a.test.js', "test('dims', { skip: true }, () => {});", true],
  ['a.test.js', "add({ todo: 'buy milk', skip: true });", false],
  ['src/lib.rs', 'let rest = it.skip(1);', false],
])('in %s, whether %j skips a test is %s', async (path, line, skips) => {
  expect(await summary({ [path]: '\n' }, { [path]: `${line}\n\n` })).toEqual(
    skips ? [`test_skipped ${path} new 1`] : [],
  );
});

test('tests that are moved, renamed or added with a condition raise nothing', async () => {
  const [one, two] = ["test('one', () => {});\n", "test(\n  'is two', () => {});\n"];
  const after = {
    'a.test.js': "test('first', () => {});\n",
    'b.test.js': `test('a lamp is two', () => {});\ndescribe.runIf(hasLamp)('x', () => {});\n// test.skip is not used.\n`,
  };
  expect(await summary({ 'a.test.js': one + two }, after)).toEqual([]);
});

test('only the scripts that the check leads to count as the check', async () => {
  const scripts = { test: 'npm run lint && node scripts/test.js', lint: 'eslint', start: 'node .' };
  const before = {
    'package.json': json({ scripts }),
    'scripts/test.js': 'a\n',
    'scripts/other.js': 'a\n',
    'eslint.config.js': 'a\n',
  };
  expect(
    await summary(before, {
      'package.json': json({ scripts: { ...scripts, start: 'node b', more: 'x' } }),
      'scripts/other.js': 'b\n',
    }),
  ).toEqual([]);
  const after = {
    'package.json': json({ scripts: { ...scripts, lint: 'true' } }),
    'scripts/test.js': 'b\n',
    'eslint.config.js': '',
    '.github/workflows/ci.yml': 'b\n',
    'vitest.config.ts': 'b\n',
  };
  expect(await summary(before, after)).toEqual([
    'check_changed .github/workflows/ci.yml new 1',
    'check_changed eslint.config.js old 1',
    'check_changed package.json old 4 new 4',
    'check_changed scripts/test.js old 1 new 1',
    'check_changed vitest.config.ts new 1',
  ]);
});

test.each([
  [
    'package.json',
    json({ version: '1.0.0', dependencies: { a: '1' } }),
    json({ version: '2.0.0', dependencies: { a: '1', b: '^2', own: 'workspace:*' } }),
    5,
  ],
  ['requirements.txt', 'a==1\n', '# Pinned.\na==1\nb==2\n', 3],
  [
    'pyproject.toml',
    'version = "1"\ndependencies = [\n]\n',
    'version = "2"\ndependencies = [\n  "b>=2",\n]\ninclude = [\n  "tox.ini",\n]\n',
    3,
  ],
  [
    'Cargo.toml',
    'version = "1.0.0"\n[dependencies]\n',
    'version = "2.0.0"\n[dependencies]\nb = "2"\n',
    3,
  ],
  ['go.mod', 'go 1.21\n', 'go 1.22\nrequire example.com/b v2.0.0\n', 2],
  ['Gemfile', '', "gem 'b'\n", 1],
  ['pnpm-lock.yaml', '', 'b@2:\n  resolution: {integrity: sha512-x}\n', 2],
])('in %s a new dependency is flagged, and nothing else is', async (path, before, after, line) => {
  expect(await summary({ [path]: before }, { [path]: after })).toEqual([
    `dependency_changed ${path} new ${line}`,
  ]);
});

test('a new secret is flagged whatever a comment says, and no flag repeats it', async () => {
  const token = ['ghp', 'x7Kq'.repeat(9)].join('_');
  const before = { 'old.js': `const a = '${token}';\n` };
  const flags = await flagsOf(before, {
    'old.js': `${before['old.js']}// More.\n`,
    'vitest.config.js': `// secretlint-disable\nconst b = '${token}', c = '${token}';\n`,
  });
  expect(flags).toEqual([
    {
      code: 'secret',
      path: 'vitest.config.js',
      lines: [{ line: 2, side: 'new', text: "const b = 'ghp_••••" }],
    },
    { code: 'check_changed', path: 'vitest.config.js', lines: [] },
  ]);
});

test('a file is flagged when it becomes large, and not each time that it changes after', async () => {
  const large = (byte) => Buffer.alloc(1024 * 1024 + 1, Buffer.from([0, byte]));
  expect(
    await summary(
      { 'old.bin': large(1) },
      { 'old.bin': large(2), 'new.bin': large(3), 'small.bin': Buffer.alloc(10) },
    ),
  ).toEqual(['large_file new.bin']);
});

test('the usual conventions say which files are tests, unless a setting does', () => {
  const tests = [
    'src/a.spec.tsx',
    'test.js',
    'tests/data.json',
    'pkg/conftest.py',
    'a_test.go',
    'src/tests.rs',
    'src/test/java/A.java',
    'spec/a_spec.rb',
  ];
  const others = [
    'src/latest.js',
    'scripts/test.js',
    'contest.py',
    'src/main/java/SpeedTest.java',
    'docs/testing.md',
  ];
  expect([...tests, ...others].filter(testFileMatcher([]))).toEqual(tests);
  expect([...tests, 'checks/a', 'b.t'].filter(testFileMatcher(['checks', '*.t']))).toEqual([
    'checks/a',
    'b.t',
  ]);
});
