import { toStorable } from '@rumo/contract';

// Finds the failures in what any test runner or compiler printed. The patterns are a guess at what
// matters most, so nothing is decided by them alone, and the whole log is always at hand.

/** From the surest sign to the weakest: a test's verdict, an error message, and a mere word. */
const signs = [
  /^[ \t]*(not ok\b|[✖✗✘×]|● (?!Console)|\d+\) \S|_{3,} \S|\[Ended by Rumo)|\bFAIL(ED|URE)?\b/gm,
  /^(E {2}|Traceback|panic:|[ \t]*[\w.]{0,99}(Error|Exception)\b.{0,99}:)|\berror(\[\w+\]| TS\d+)?:|\d:\d{1,4} +error |\bERROR\b|panicked at/gm,
  /\b(fail(s|ed|ing|ures?)?|errors?|fatal)\b/gi,
];
/** Many a test that passes has "error" in its name. */
const passing = /^\s*(ok\b|[✔✓√▶]|PASS\b|# Subtest|=== RUN|--- PASS)|\bPASSED\b|\.\.\. ok$/;

/** How far a long line is shown on each side of a sign. */
const reach = 250;
const shortLog = 4000;
const failuresRead = 20_000;
const failuresListed = 30;
const linesAfter = 25;
const detailCharacters = { each: 2000, all: 7000 };
const endCharacters = 2000;

/** A line that reports a failure, and where in the log it starts. */
interface Failure {
  start: number;
  text: string;
}

function lineAround(log: string, at: number): Failure {
  const from = Math.max(0, at - reach);
  const start = from + log.slice(from, at).lastIndexOf('\n') + 1;
  return { start, text: log.slice(start, at + reach).split(/\r?\n/, 1)[0] ?? '' };
}

/** A log can have millions of lines, so it is searched whole and never split. */
function findBySign(log: string, sign: RegExp): Failure[] {
  const found: Failure[] = [];
  let readUpTo = 0;
  for (const { index } of log.matchAll(sign)) {
    if (index < readUpTo) continue;
    const line = lineAround(log, index);
    readUpTo = line.start + line.text.length;
    if (!passing.test(line.text)) found.push(line);
    if (found.length === failuresRead) break;
  }
  return found;
}

/** All the failures, the surest first, and those of the surest kind that the log has. */
function findFailures(log: string): { all: Failure[]; surest: Failure[] } {
  const [verdicts = [], errors = [], words = []] = signs.map((sign) => findBySign(log, sign));
  const sure = new Map([...verdicts, ...errors].map((failure) => [failure.start, failure]));
  const all = sure.size > 0 ? [...sure.values()] : words;
  return { all, surest: verdicts.length > 0 ? verdicts : all };
}

/** Gives the number of the line at each of these places, counting through the log once. */
function numberLines(log: string, failures: Failure[]): Map<number, number> {
  const numbers = new Map<number, number>();
  let [number, at] = [1, 0];
  for (const { start } of failures.toSorted((a, b) => a.start - b.start)) {
    for (; at < start; at += 1) if (log[at] === '\n') number += 1;
    numbers.set(start, number);
  }
  return numbers;
}

/** What was printed from each failure on to the next test that passed, for as many as there is room. */
function detailsOf(log: string, failures: Failure[]): Failure[] {
  const details: Failure[] = [];
  let room = detailCharacters.all;
  for (const { start } of failures) {
    const isShown = details.some(
      (each) => start >= each.start && start < each.start + each.text.length,
    );
    if (room < reach || details.length === failuresListed) break;
    if (isShown) continue;
    const next = Math.min(...details.map((each) => each.start).filter((each) => each > start));
    const end = Math.min(next, start + Math.min(room, detailCharacters.each));
    const lines = log.slice(start, end).split('\n', linesAfter);
    const nextPass = lines.findIndex((line) => passing.test(line));
    const text = lines.slice(0, nextPass > 0 ? nextPass : undefined).join('\n');
    details.push({ start, text });
    room -= text.length;
  }
  return details.toSorted((a, b) => a.start - b.start);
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
  const { all, surest } = findFailures(log);
  if (log.length <= shortLog || all.length === 0) return excerptOfEnds(log);
  const listed = surest.slice(0, failuresListed);
  const unlisted = surest.length - listed.length;
  const details = detailsOf(log, all);
  const numbers = numberLines(log, [...listed, ...details]);
  return toStorable(
    [
      '[Lines of the log that report a failure]',
      ...listed.map(({ start, text }) => `${numbers.get(start)}: ${text.trim()}`),
      ...(unlisted > 0 ? [`[And ${unlisted} more.]`] : []),
      ...details.map(({ start, text }) => `\n[From line ${numbers.get(start)}]\n${text.trimEnd()}`),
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
  const failures = findFailures(log).all.map(({ text }) => text);
  const telling = failures.length > 0 ? failures : log.slice(-endCharacters).split('\n').slice(-20);
  return telling.map((text) => text.trim()).filter((text) => text && !passing.test(text));
}

/** The first few of the failures in `log` that none of the `known` logs has. */
export function findNewFailures(log: string, known: string[]): string[] {
  const old = new Set(known.flatMap(complaintsOf).map(withoutNoise));
  const added = complaintsOf(log).filter((line) => !old.has(withoutNoise(line)));
  return [...new Set(added)].slice(0, 10).map(toStorable);
}
