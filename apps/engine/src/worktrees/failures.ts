import { toStorable } from '@rumo/contract';

// Finds the failures in what any test runner or compiler printed. The patterns are a guess at what
// matters most, so nothing is decided by them alone, and the whole log is always at hand.

/** From the surest sign to the weakest: a test's verdict, an error message, and a mere word. */
const signs = [
  /^\s*(not ok\b|[✖✗✘×]|● (?!Console)|\d+\) \S|_{3,} \S|\[Ended by Rumo)|\bFAIL(ED|URE)?\b/,
  /^(E {2,}|Traceback|panic:)|^\s*[\w.]*(Error|Exception)\b.*:|\berror(\[\w+\]| TS\d+)?:|\d:\d+\s+error\s|\bERROR\b|panicked at/,
  /\b(fail(s|ed|ing|ures?)?|errors?|fatal)\b/i,
];
/** Many a test that passes has "error" in its name. */
const passing = /^\s*(ok\b|[✔✓√▶]|PASS\b|# Subtest|=== RUN|--- PASS)|\bPASSED\b|\.\.\. ok$/;

const lineCharacters = 500;
const shortLog = 4000;
const failuresListed = 30;
const linesBefore = 2;
const linesAfter = 25;
const detailCharacters = 7000;
const endCharacters = 2000;

interface LogLine {
  number: number;
  text: string;
}

/** A long line comes in pieces, each with its number. */
function linesOf(log: string): LogLine[] {
  const piece = new RegExp(`.{1,${lineCharacters}}`, 'g');
  return log
    .trimEnd()
    .split('\n')
    .flatMap((line, index) =>
      (line.match(piece) ?? ['']).map((text) => ({ number: index + 1, text })),
    );
}

/** The lines that report failures, the surest first. */
function findFailures(lines: LogLine[]): LogLine[] {
  const suspects = lines.filter(({ text }) => !passing.test(text));
  const [verdicts = [], errors = [], words = []] = signs.map((sign) =>
    suspects.filter(({ text }) => sign.test(text)),
  );
  return verdicts.length + errors.length > 0 ? [...new Set([...verdicts, ...errors])] : words;
}

/** What was printed around each failure, for as many as there is room. */
function detailsOf(lines: LogLine[], failures: LogLine[]): string {
  const shown = new Set<LogLine>();
  let room = detailCharacters;
  for (const failure of failures) {
    const at = lines.indexOf(failure);
    const after = lines.slice(at, at + linesAfter);
    const nextPass = after.findIndex(({ text }) => passing.test(text));
    const before = lines
      .slice(Math.max(0, at - linesBefore), at)
      .filter(({ text }) => !passing.test(text));
    for (const line of [...before, ...after.slice(0, nextPass === -1 ? undefined : nextPass)]) {
      if (shown.has(line) || room <= 0) continue;
      shown.add(line);
      room -= line.text.length + 1;
    }
  }
  return lines
    .flatMap((line, index) => {
      if (!shown.has(line)) return [];
      const previous = lines[index - 1];
      return previous && shown.has(previous)
        ? line.text
        : `\n[From line ${line.number}]\n${line.text}`;
    })
    .join('\n');
}

/** The start and the end of a log that is too long to show. */
export function excerptOfEnds(log: string): string {
  const [head, tail] = [2000, 10_000];
  const leftOut = log.length - head - tail;
  return toStorable(
    leftOut > 0
      ? `${log.slice(0, head)}\n[${leftOut} characters left out.]\n${log.slice(-tail)}`
      : log,
  );
}

/** A short log whole. Of a longer one: a list of its failures, what was printed around them, and its end. */
export function excerptOfFailures(log: string): string {
  const lines = log.length > shortLog ? linesOf(log) : [];
  const failures = findFailures(lines);
  if (failures.length === 0) return excerptOfEnds(log);
  const listed = failures.slice(0, failuresListed);
  const unlisted = failures.length - listed.length;
  return toStorable(
    [
      '[Lines of the log that report a failure]',
      ...listed.map(({ number, text }) => `${number}: ${text.trim()}`),
      ...(unlisted > 0 ? [`[And ${unlisted} more.]`] : []),
      detailsOf(lines, listed),
      '\n[The end of the log]',
      log.slice(-endCharacters).replace(/^.*\n(?=.)/, ''),
    ].join('\n'),
  );
}

/** A line without what differs between two runs of one failing test: times, positions, addresses and tallies. */
function withoutNoise(line: string): string {
  return line
    .replace(/^\s*(not ok \d+|\d+\))/, '')
    .replace(/\d+(\.\d+)? ?(ms|s|secs?|seconds?|%)(?!\w)|0x[\da-f]+|(:\d+)+\b|\(\d+,\d+\)/gi, '')
    .replace(/\b\d+ (passed|passing|skipped|total|warnings?)|\/tmp\/\S+/g, '')
    .replace(/[\s=_]+/g, ' ')
    .trim();
}

/** What a log says went wrong. Where no line is known for a failure, that is its last lines. */
function complaintsOf(log: string): string[] {
  const lines = linesOf(log);
  const failures = findFailures(lines);
  const telling = failures.length > 0 ? failures : lines.slice(-20);
  return telling.map(({ text }) => text.trim()).filter((text) => text && !passing.test(text));
}

/** The first few of the failures in `log` that none of the `known` logs has. */
export function findNewFailures(log: string, known: string[]): string[] {
  const old = new Set(known.flatMap(complaintsOf).map(withoutNoise));
  const added = complaintsOf(log).filter((line) => !old.has(withoutNoise(line)));
  return [...new Set(added)].slice(0, 10).map(toStorable);
}
