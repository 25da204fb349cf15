import { basename } from 'node:path/posix';
import type { Flag } from '@rumo/contract';
import type { ChangedLine, ChangedLines } from '@rumo/git';
import { type Inspection, toFlag } from './inspection.ts';

const declarations = [
  // JavaScript and RSpec. A table of cases counts as one test.
  /^(?:await |void )?(?:[xf]?it|x?test|Deno\.test|@test|specify|scenario)(?:\.(?:only|skip|todo|fixme|fails|failing|concurrent|serial|each|for|skipIf|runIf))*\s*[('"`]/,
  // Python and Minitest
  /^(?:async )?def test\w*/,
  /^func (?:\(.*\) )?(?:Test|Fuzz)\w*\(/,
  /^#\[(?:\w+::)?test\b/,
  /^@(?:Parameterized|Repeated)?Test\b/,
];

/** By language, since `it.skip(1)` in Rust is only an iterator's. */
const skips: [files: RegExp, lines: RegExp][] = [
  // `only` skips all the others.
  [
    /\.[cm]?[jt]sx?$/,
    /\b(?:it|test|describe|suite|context)(?:\.\w+)*\.(?:skip|only|todo|fixme|fails|failing)\b|^(?:x(?:it|test|describe|context)|f(?:it|describe))\s*\(/,
  ],
  [
    /\.[cm]?[jt]sx?$/,
    /\b(?:it|test|describe)\(.*\{\s*(?:skip|todo):|\b(?:t|this|ctx|context)\.(?:skip|todo)\(|\.(?:skipIf|runIf)\(/,
  ],
  [
    /\.py$/,
    /\bmark\.(?:skip|skipif|xfail)\b|^@(?:unittest\.)?(?:skip\w*|expectedFailure)\b|\bpytest\.(?:skip|xfail)\(|\.skipTest\(/,
  ],
  [/\.go$/, /\b[tb]\.Skip(?:f|Now)?\(|^\/\/go:build ignore\b/],
  [/\.rs$/, /^#\[ignore\b/],
  [/\.(?:java|kt)$/, /^@(?:Disabled|Ignore)\b/],
  [
    /\.rb$/,
    /^(?:skip|pending)(?:$|\s*\(?['"])|^[xf](?:it|describe|context|specify)\b|, (?::skip\b|skip: )/,
  ],
];

/** A new test that runs only where it can is ordinary. The same condition on a test that ran before is not. */
const conditionalSkip =
  /\.(?:skipIf|runIf)\((?!true\)|false\))|\btest\.skip\((?!['"`]|true|\))|\.skipif\(|\bskip(?:If|Unless)\(|\b[tb]\.Skip/;

function matching(lines: ChangedLine[], patterns: RegExp[]): ChangedLine[] {
  return lines.filter(({ text }) => patterns.some((pattern) => pattern.test(text.trim())));
}

interface Declared {
  line: ChangedLine;
  name: string;
}

/** A test's name is on its own line or, after an annotation or a line break, on the next. */
function listDeclared(lines: ChangedLine[]): Declared[] {
  const nameIn = (text = ''): string | undefined =>
    /(['"`])(.+?)\1/.exec(text)?.[2] ??
    /\b(?:def|func|fn|void|fun) (?:\(.*?\) )?(\w+)/.exec(text)?.[1];
  return matching(lines, declarations).map((line) => {
    const next = lines.find((each) => each.line === line.line + 1);
    return { line, name: nameIn(line.text) ?? nameIn(next?.text) ?? '' };
  });
}

/** A test that is moved often has the start of its name reworded to suit its new place. */
function isSameTest(before: Declared, after: Declared): boolean {
  const words = before.name.split(' ');
  const end = words.slice(Math.floor(words.length / 4)).join(' ');
  return before.name === after.name || (words.length > 1 && after.name.endsWith(` ${end}`));
}

/** Takes the first of `items` that fits out of it, and says whether there was one. */
function takeOut<Item>(items: Item[], fits: (item: Item) => boolean): boolean {
  const index = items.findIndex(fits);
  return index !== -1 && items.splice(index, 1).length > 0;
}

/** A file that has lost more tests than it has gained. One that was moved or renamed is not lost. */
function flagRemoved(files: ChangedLines[]): Flag[] {
  const come = files.flatMap((file) => listDeclared(file.added).map((test) => ({ ...test, file })));
  const losses = files.map((file) => ({
    file,
    gone: listDeclared(file.removed).filter(
      (test) => !takeOut(come, (other) => isSameTest(test, other)),
    ),
  }));
  return losses
    .filter(({ file, gone }) => gone.length > come.filter((test) => test.file === file).length)
    .map(({ file, gone }) =>
      toFlag(
        'test_removed',
        file,
        gone.map(({ line }) => line),
      ),
    );
}

function flagSkipped(files: ChangedLines[]): Flag[] {
  const patternsFor = ({ path }: ChangedLines): RegExp[] =>
    skips.filter(([name]) => name.test(path)).map(([, lines]) => lines);
  const removed = files.flatMap((file) => matching(file.removed, patternsFor(file)));
  const wasThere = (line: ChangedLine): boolean =>
    takeOut(removed, ({ text }) => text.trim() === line.text.trim());
  return files.flatMap((file) => {
    const lines = matching(file.added, patternsFor(file)).filter(
      (line) =>
        !wasThere(line) &&
        !(file.status === 'added' && conditionalSkip.test(line.text)) &&
        !isQuoted(line),
    );
    return lines.length > 0 ? [toFlag('test_skipped', file, lines)] : [];
  });
}

/** A comment, or a string in a test of tests, skips nothing. */
function isQuoted({ text }: ChangedLine): boolean {
  return /^\s*(?:\/\/(?!go:)|\/?\*|# |\[?['"`])/.test(text);
}

/** A runner finds tests by their names, so `test_a.py.bak` is none, though it is still among them. */
function isRenamedAway({ path, oldPath }: ChangedLines, isTest: Inspection['isTest']): boolean {
  if (oldPath === null || !isTest(oldPath) || !/test|spec/i.test(basename(oldPath))) return false;
  return !isTest(path) || basename(path).startsWith(`${basename(oldPath)}.`);
}

export function flagTests({ files, isTest }: Inspection): Flag[] {
  // Rust keeps most tests in the file that they test.
  const withTests = files.filter(
    ({ path, oldPath }) => isTest(path) || isTest(oldPath ?? path) || path.endsWith('.rs'),
  );
  const renamedAway = withTests.filter((file) => isRenamedAway(file, isTest));
  const others = withTests.filter((file) => !renamedAway.includes(file));
  return [
    ...renamedAway.map((file) => toFlag('test_removed', file)),
    ...flagRemoved(others),
    ...flagSkipped(others),
  ];
}
