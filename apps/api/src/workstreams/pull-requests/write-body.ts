import { excerpt, limits, type WorkstreamCheck } from '@rumo/contract';

export interface BodyFacts {
  /** What the work is for, in Markdown. */
  summary: string;
  issueUrl: string | null;
  tasks: string[];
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

function sectionsOf({ summary, issueUrl, tasks, check }: BodyFacts): Section[] {
  const sections = [
    {
      heading: '',
      fits: /descri|summary|what|why|motiv|overview|purpose|context/i,
      text: inert(excerpt(summary.trim(), summaryCharacters)),
    },
    { heading: '', fits: /issue|ticket|related/i, text: issueUrl ? `Closes ${issueUrl}` : '' },
    {
      heading: 'Tasks',
      fits: /^(?!.*(type|kind|breaking|log|test)).*change/i,
      text: tasks.map((task) => `- ${inert(task)}`).join('\n'),
    },
    { heading: 'Checks', fits: /test|verif|validat|check(?!\s?list)/i, text: describeCheck(check) },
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
