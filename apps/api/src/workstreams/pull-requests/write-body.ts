import {
  type Evidence,
  excerpt,
  type Flag,
  type FlagCode,
  limits,
  type WorkstreamCheck,
} from '@rumo/contract';

export interface BodyFacts {
  /** What the work is for, in Markdown. */
  summary: string;
  issueUrl: string | null;
  /** Each with what was found on its own change, before it was merged. */
  tasks: ({ title: string } & Pick<Evidence, 'newTests' | 'review'>)[];
  /** The tip, and the flags of the whole change at it. */
  commit: string | null;
  flags: Flag[];
  /** Only if it speaks of the tip. */
  check: WorkstreamCheck | null;
  models: string[];
}

interface Section {
  heading: string;
  /** The headings of a template under which it belongs. */
  fits: RegExp;
  text: string;
}

const summaryCharacters = 20_000;
const fencedOrInlineCode = /^(`{3,})[^]*?^\1|`[^`\n]+`/.source;

/** A forge acts on a body: it notifies whoever is mentioned, and GitLab runs a line such as `/merge`. */
function inert(markdown: string): string {
  const active = new RegExp(
    `${fencedOrInlineCode}|(?<mention>(?<![\\w/])@\\w[\\w/-]*)|(?<sign>(?<=^[ \\t]*)/|<)`,
    'gm',
  );
  return markdown.replace(
    active,
    (match: string, _fence: unknown, mention?: string, sign?: string) =>
      mention ? `\`${mention}\`` : sign ? `\\${sign}` : match,
  );
}

function code(text: string): string {
  const longest = Math.max(0, ...Array.from(text.matchAll(/`+/g), ([run]) => run.length));
  const mark = '`'.repeat(longest + 1);
  return [mark, text.replace(/\s+/g, ' '), mark].join(longest > 0 ? ' ' : '');
}

function describeCheck(check: WorkstreamCheck | null): string {
  if (!check) return 'Rumo has run no check on this commit.';
  const { command, commit, exitCode } = check;
  return exitCode === 0
    ? `${code(command)} passed on ${commit}.`
    : `${code(command)} **failed** on ${commit}. A maintainer chose to deliver it all the same.`;
}

const flagNames: Record<FlagCode, string> = {
  secret: 'What looks like a secret is added',
  test_skipped: 'A test is skipped',
  test_removed: 'A test is removed',
  check_changed: 'The check or CI is changed',
  dependency_changed: 'A dependency is changed',
  large_file: 'A file is large',
};
const flagsShown = 20;

function describeFlags({ flags, commit }: BodyFacts): string {
  if (commit === null) return '';
  if (flags.length === 0) return `Rumo flags nothing at ${commit}.`;
  const listed = flags
    .slice(0, flagsShown)
    .map((flag) => `- ${flagNames[flag.code]}: ${code(flag.path)}`);
  const rest = flags.length > flagsShown ? [`- and ${flags.length - flagsShown} more`] : [];
  return `Rumo flags these at ${commit}:\n\n${[...listed, ...rest].join('\n')}`;
}

const testOutcomes = {
  fail_without_change: 'With only its test files applied, the check failed.',
  pass_without_change:
    'With only its test files applied, the check still passed, so they do not depend on the rest.',
  none: 'It added or edited no test file.',
  unknown: 'It is not known whether its changed tests depend on it.',
};

function describeTask({
  title,
  newTests: { outcome, isWholeChange },
  review,
}: BodyFacts['tasks'][number]): string {
  const tests = isWholeChange
    ? 'It changed only tests.'
    : testOutcomes[outcome === 'pending' ? 'unknown' : outcome];
  const { criteria = [], model } = review ?? {};
  const unmet = criteria.filter(({ verdict }) => verdict !== 'met');
  const opinion = [
    `  - An AI reviewer (${code(model ?? 'unknown')}) judged ${criteria.length - unmet.length} of ${criteria.length} criteria met.`,
    ...unmet.map(
      ({ verdict, criterion }) =>
        `    - ${verdict === 'unclear' ? 'Unclear' : 'Not met'}: ${inert(criterion.replace(/\s+/g, ' '))}`,
    ),
  ];
  return [`- ${inert(title)}`, `  - ${tests}`, ...(criteria.length > 0 ? opinion : [])].join('\n');
}

/** Gitea closes an issue only when it is named by its number. */
function describeIssue(url: string | null): string {
  return url ? `Closes #${url.split('/').at(-1)}` : '';
}

function sectionsOf(facts: BodyFacts): Section[] {
  const { summary, issueUrl, tasks, check } = facts;
  const sections = [
    {
      heading: '',
      fits: /descri|summary|what|why|motiv|overview|purpose|context/i,
      text: inert(excerpt(summary.trim(), summaryCharacters)),
    },
    { heading: '', fits: /issue|ticket|related/i, text: describeIssue(issueUrl) },
    {
      heading: 'Tasks',
      fits: /^(?!.*(type|kind|breaking|log|test)).*change/i,
      text: tasks.map(describeTask).join('\n'),
    },
    {
      heading: 'Checks',
      fits: /test|verif|validat|check(?!\s?list)/i,
      text: `${describeCheck(check)}\n\n${describeFlags(facts)}`.trim(),
    },
  ];
  return sections.filter(({ text }) => text !== '');
}

/** Its headings, each with what follows it. One in a comment or a block of code is no heading. */
function splitTemplate(template: string): string[] {
  const starts = [...template.matchAll(/<!--[^]*?-->|^```[^]*?^```|^#{1,6} /gm)]
    .filter(([match]) => match.startsWith('#'))
    .map(({ index }) => index);
  return [0, ...starts].map((start, index) => template.slice(start, starts[index]));
}

/**
 * Each section goes under the first heading of the template that fits it, and otherwise the opening ones go
 * before the template and the rest after. All of the template stays, and no box of it is ticked.
 */
export function writeBody(facts: BodyFacts, template = ''): string {
  const [preamble = '', ...parts] = splitTemplate(template.replaceAll('\r\n', '\n')).map((part) =>
    part.trim(),
  );
  const headed = parts.map((part) => {
    const [heading = '', ...rest] = part.split('\n');
    return { heading, rest: rest.join('\n').trim() };
  });
  const sections = sectionsOf(facts).map((section) => ({
    ...section,
    place: headed.find(({ heading }) => section.fits.test(heading)),
  }));
  const loose = sections.filter(({ place }) => !place);
  const models = facts.models.map(code).join(', ');

  const blocks = [
    ...loose.filter(({ heading }) => !heading).map(({ text }) => text),
    preamble,
    ...headed.flatMap((part) => [
      part.heading,
      ...sections.filter(({ place }) => place === part).map(({ text }) => text),
      part.rest,
    ]),
    ...loose
      .filter(({ heading }) => heading)
      .flatMap(({ heading, text }) => [`## ${heading}`, text]),
  ];
  const credit = `---\n\nAI agents wrote this change in Rumo${models && `, with ${models}`}.`;
  const room = limits.pullRequestCharacters - credit.length - 10;
  return `${excerpt(blocks.filter(Boolean).join('\n\n'), room)}\n\n${credit}`;
}
