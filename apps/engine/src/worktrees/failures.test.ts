import { expect, test } from 'vitest';
import { excerptOfFailures, findNewFailures } from './failures.ts';

const many = (line) => Array.from({ length: 3000 }, (_, index) => line(index)).join('\n');

test.each([
  ['TAP', (n) => `# Subtest: error ${n}\nok ${n} - error ${n}`, 'not ok 7 - wick\n  expected: 1'],
  ['a spec reporter', (n) => `  ✔ fails on error ${n} (1ms)`, '  ✖ wick (2ms)\n    expected: 1'],
  ['pytest', (n) => `t.py::test_error[${n}] PASSED`, '____ test_wick ____\nE   expected: 1'],
  ['Go', (n) => `--- PASS: TestError${n}`, '--- FAIL: Test_wick (0.00s)\n    expected: 1'],
  ['Cargo', (n) => `test error_${n} ... ok`, 'test wick ... FAILED\nexpected: 1'],
  ['a compiler', (n) => `Compiling unit ${n}`, 'wick.ts(3,1): error TS2322: expected: 1'],
  ['an unknown tool', (n) => `step ${n} done`, 'the wick failed\nexpected: 1'],
  [
    'tests that print errors as they pass',
    (n) => `error: unknown option ${n}\nok ${n}`,
    'not ok 7 - wick\nexpected: 1',
  ],
])('a failure in the middle of a long log of %s comes first', (_, passing, failure) => {
  const excerpt = excerptOfFailures(`${many(passing)}\n${failure}\n${many(passing)}\nThe end\n`);
  expect(excerpt.split('\n')[1]).toMatch(/^[36]001: .*wick/);
  expect(excerpt).toContain('expected: 1');
  expect(excerpt).toMatch(/The end\n$/);
  expect(excerpt.length).toBeLessThan(12_000);
});

test('a failure in the middle of one long line is shown', () => {
  const dots = '.'.repeat(150_000);
  expect(excerptOfFailures(`${dots} wick FAILED ${dots}`).slice(0, 600)).toContain('wick FAILED');
});

test('the longest log that a command may print is read without being split into lines', () => {
  expect(excerptOfFailures(`${'y\n'.repeat(25_000_000)}not ok 1`)).toContain('25000001: not ok 1');
});

test('a short log stays whole, and a long one with no known failure keeps both ends', () => {
  expect(excerptOfFailures('ok 1\nnot ok 2\n')).toBe('ok 1\nnot ok 2\n');
  expect(excerptOfFailures(many((n) => `step ${n}`))).toMatch(/^step 0\n.*left out.*step 2999$/s);
});

test.each([
  ['not ok 3 - wick (1.2ms)', 'ok 1 - new\nnot ok 4 - wick (31ms)', []],
  ['FAILED t.py::a\n1 failed, 9 passed in 1s', 'FAILED t.py::a\n1 failed, 10 passed in 2s', []],
  ['a.ts(3,1): error TS1: no', 'a.ts(9,1): error TS1: no', []],
  ['not ok 1 - case 1', 'not ok 1 - case 1\nnot ok 2 - case 2', ['not ok 2 - case 2']],
  [
    'not ok 1 - wick',
    'not ok 1 - wick\n[Ended by Rumo after 9 seconds.]',
    ['[Ended by Rumo after 9 seconds.]'],
  ],
  ['the wick is wet', 'the wick is wet', []],
  ['the wick is wet', 'there is no oil', ['there is no oil']],
])('after %j on the base, what is new in %j is %j', (base, log, added) => {
  expect(findNewFailures(log, [base])).toEqual(added);
});
