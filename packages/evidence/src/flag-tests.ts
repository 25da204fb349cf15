import type { Flag } from '@rumo/contract';
import type { ChangedLine, ChangedLines } from '@rumo/git';
import { type Inspection, toFlag } from './inspection.ts';

const declarations = [
  // JavaScript and RSpec. A table of cases counts as one test.
  /^(?:await )?(?:[xf]?it|x?test|specify|scenario)(?:\.(?:only|skip|todo|fixme|fails|failing|concurrent|serial|each|for|skipIf|runIf))*\s*[('"`]/,
  // Python and Minitest
  /^(?:async )?def test\w*/,
  /^func (?:\(.*\) )?(?:Test|Fuzz)\w*\(/,
  /^#\[(?:\w+::)?test\b/,
  /^@(?:Parameterized|Repeated)?Test\b/,
];

const skips = [
  // `only` skips all the others.
  /\b(?:it|test|describe|suite|context)(?:\.\w+)*\.(?:skip|only|todo|fixme|fails|failing)\b|^(?:x(?:it|test|describe|context|specify)|f(?:it|describe))\s*[('"]/,
  /\b(?:skip|todo):\s*(?:true|['"`])|\b(?:t|this|ctx|context)\.(?:skip|todo)\(|\.(?:skipIf\(true|runIf\(false)\)/,
  /^@(?:pytest\.mark\.(?:skip|xfail)|unittest\.(?:skip|expectedFailure)|skip)\b|\bpytest\.(?:skip|xfail)\(|\.skipTest\(/,
  /\b[tb]\.Skip(?:f|Now)?\(/,
  /^#\[ignore\b/,
  /^@(?:Disabled|Ignore)\b/,
  /^(?:skip|pending)(?:$|\s*\(?['"])/,
];

/** A new test that runs only where it can is ordinary. The same condition on a test that ran before is not. */
const conditionalSkip =
  /\.(?:skipIf|runIf)\((?!true\)|false\))|\btest\.skip\((?!['"`]|true|\))|\.skipif\(|\bskip(?:If|Unless)\(/;

function matching(lines: ChangedLine[], patterns: RegExp[]): ChangedLine[] {
  return lines.filter(({ text }) => patterns.some((pattern) => pattern.test(text.trim())));
}

/** A test is the same wherever it is moved, and whatever happens to its arguments. */
function nameOf({ text }: ChangedLine): string {
  return /(['"`])(.+?)\1/.exec(text)?.[2] ?? /\b(?:test|Test|Fuzz)\w+/.exec(text)?.[0] ?? '';
}

/** Gives a function that says, once for each of `lines`, that a line with the same key is among them. */
function pairOff(
  lines: ChangedLine[],
  keyOf: (line: ChangedLine) => string,
): (line: ChangedLine) => boolean {
  const left = new Map<string, number>();
  for (const line of lines) left.set(keyOf(line), (left.get(keyOf(line)) ?? 0) + 1);
  return (line) => {
    const count = left.get(keyOf(line)) ?? 0;
    left.set(keyOf(line), count - 1);
    return count > 0;
  };
}

/** A file that has lost more tests than it has gained. One that was moved or renamed is not lost. */
function flagRemoved(files: ChangedLines[]): Flag[] {
  const wasAdded = pairOff(
    files.flatMap(({ added }) => matching(added, declarations)),
    nameOf,
  );
  const wasRemoved = pairOff(
    files.flatMap(({ removed }) => matching(removed, declarations)),
    nameOf,
  );
  return files.flatMap((file) => {
    const gone = matching(file.removed, declarations).filter((line) => !wasAdded(line));
    const come = matching(file.added, declarations).filter((line) => !wasRemoved(line));
    return gone.length > come.length ? [toFlag('test_removed', file, gone)] : [];
  });
}

function flagSkipped(files: ChangedLines[]): Flag[] {
  const patterns = [...skips, conditionalSkip];
  const wasThere = pairOff(
    files.flatMap(({ removed }) => matching(removed, patterns)),
    ({ text }) => text.trim(),
  );
  return files.flatMap((file) => {
    const lines = matching(file.added, patterns).filter(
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
  return /^\s*(?:\/\/|\/?\*|# |\[?['"`])/.test(text);
}

export function flagTests({ files, isTest }: Inspection): Flag[] {
  // Rust keeps most tests in the file that they test.
  const withTests = files.filter(
    ({ path, oldPath }) => isTest(path) || isTest(oldPath ?? path) || path.endsWith('.rs'),
  );
  const renamedAway = withTests.filter(
    ({ path, oldPath }) =>
      oldPath !== null &&
      isTest(oldPath) &&
      !isTest(path) &&
      /test|spec/i.test(oldPath.split('/').at(-1) ?? ''),
  );
  const others = withTests.filter((file) => !renamedAway.includes(file));
  return [
    ...renamedAway.map((file) => toFlag('test_removed', file)),
    ...flagRemoved(others),
    ...flagSkipped(others),
  ];
}
