import { limits } from '@rumo/contract';
import { expect, test } from 'vitest';
import { writeBody } from './write-body.ts';

const check = { command: 'npm test', commit: 'abc1234', exitCode: 0 };
const task = (title, outcome = 'none', review = null) => ({ title, newTests: { outcome }, review });
const listed =
  '- Lamp\n  - It added or edited no test file.\n- Wick\n  - It added or edited no test file.';
const noFlags = 'Rumo flags nothing at abc1234.';
const facts = {
  flags: [],
  commit: 'abc1234',
  summary: 'It was dark.',
  issueUrl: null,
  tasks: [task('Lamp'), task('Wick')],
  check,
  models: ['one', 'two'],
};
const credit = '---\n\nAI agents wrote this change in Rumo, with `one`, `two`.';

test('a body says why, the tasks, what was checked on which commit, and who wrote it', () => {
  expect(writeBody(facts)).toBe(
    `It was dark.\n\n## Tasks\n\n${listed}\n\n## Checks\n\n\`npm test\` passed on abc1234.\n\n${noFlags}\n\n${credit}`,
  );
});

test('it does not say that a check passed when it failed, or did not run', () => {
  expect(writeBody({ ...facts, check: { ...check, exitCode: null } })).toContain(
    '`npm test` **failed** on abc1234.',
  );
  expect(writeBody({ ...facts, check: null })).toContain('Rumo has run no check on this commit.');
});

test('each part goes under the heading of a template that asks for it, and the template stays whole', () => {
  const template = [
    '<!--\n# Summary goes below\n-->',
    '# What does this do?',
    '### Type of change\n- [ ] Fix',
    '## Changes',
    '## Checklist\n- [ ] Docs',
    '## How was it tested?',
    '## Related issues',
  ];
  const body = writeBody(
    { ...facts, issueUrl: 'https://forge.example/a/b/issues/7' },
    `\uFEFF${template.join('\n').replaceAll('\n', '\r\n')}`,
  );
  expect(body.split('\n\n')).toEqual([
    template[0],
    '# What does this do?',
    'It was dark.',
    '### Type of change',
    '- [ ] Fix',
    '## Changes',
    listed,
    '## Checklist',
    '- [ ] Docs',
    '## How was it tested?',
    '`npm test` passed on abc1234.',
    noFlags,
    '## Related issues',
    'Closes #7',
    ...credit.split('\n\n'),
  ]);
});

test("a model's words mention nobody, run no command and hide nothing, but its code is left as it is", () => {
  const summary =
    'Ask @all, at a@b.example.\n/merge\n<!-- hidden\n`@scope/name <T>`\n```\n/usr @x\n```';
  expect(writeBody({ ...facts, summary })).toContain(
    'Ask `@all`, at a@b.example.\n\\/merge\n\\<!-- hidden\n`@scope/name <T>`\n```\n/usr @x\n```',
  );
  expect(writeBody({ ...facts, check: { ...check, command: 'echo `id`\nls' } })).toContain(
    '`` echo `id` ls `` passed',
  );
});

test("a body gives each task's evidence and the flags of the whole, without their lines", () => {
  const review = {
    model: 'judge',
    criteria: [{ verdict: 'met' }, { verdict: 'not_met', criterion: 'It\ndims' }],
  };
  const flags = [{ code: 'secret', path: '.env', lines: [{ text: 'KEY=ghp_' }] }];
  const body = writeBody({ ...facts, flags, tasks: [task('Lamp', 'pass_without_change', review)] });
  expect(body).toContain(
    '- Lamp\n  - With only its test files applied, the check still passed, so they do not depend on the rest.\n  - An AI reviewer (`judge`) judged 1 of 2 criteria met.\n    - Not met: It dims',
  );
  expect(body).toContain('- What looks like a secret is added: `.env`\n\n');
});

test('a body that is too long is cut, and still says who wrote it', () => {
  const body = writeBody({
    ...facts,
    tasks: Array.from({ length: 1000 }, () => task('x'.repeat(200))),
  });
  expect([body.length <= limits.pullRequestCharacters, body.endsWith(credit)]).toEqual([
    true,
    true,
  ]);
});
