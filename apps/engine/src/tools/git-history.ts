import { excerpt, limits } from '@rumo/contract';
import {
  GitError,
  readBlame,
  readDiff,
  readFile,
  readLog,
  showCommit,
  type Snapshot,
} from '@rumo/git';
import { z } from 'zod';
import { describeEncoding, linesOf, numberLines } from './lines.ts';
import { goOnAfter, selectLines } from './read-file.ts';
import { nameSome } from './name-some.ts';
import type { Repository } from './repository.ts';
import { defineTool, filePath, lineNumber, linesThatFit, shortText, ToolRefusal } from './tool.ts';

const maxCommits = 30;
const maxBlamedLines = 400;
/** Looking for a text in every change reads the whole history. */
const longestLogMs = 15_000;

/** The agent is never shown the commits in which Rumo saves its work. */
const savedByRumo = ' Rumo: Work in progress';

const ref = shortText.trim().describe('A commit, branch or tag');

function fitted(text: string, advice: string): string {
  const lines = linesOf(text).map((line) => excerpt(line, 2000));
  const shown = linesThatFit(lines);
  return [...shown, ...(shown.length < lines.length ? [`[Cut here. ${advice}]`] : [])].join('\n');
}

async function findCommits(snapshot: Snapshot, under: string, query: string): Promise<string> {
  const options = { under, count: maxCommits };
  const deadline = AbortSignal.timeout(longestLogMs);
  const [inMessage, inChange] = await Promise.all([
    readLog(snapshot, { ...options, inMessage: query }),
    readLog({ ...snapshot, signal: deadline }, { ...options, inChange: query }).catch(
      (error: unknown) => {
        if (!deadline.aborted) throw error;
        return 'Unknown, as the history is too long to search. Give a path.';
      },
    ),
  ]);
  if (inMessage + inChange === '') return 'No commit mentions, adds or removes this text.';
  return [
    `Commits whose message holds it:\n${inMessage.trim() || 'None.'}`,
    `Commits that add or remove it:\n${inChange.trim() || 'None.'}`,
  ].join('\n\n');
}

export const gitLogTool = defineTool({
  description: `List the ${maxCommits} latest commits, or those that touched one path.`,
  input: z.object({
    path: shortText.optional(),
    ref: ref.optional(),
    query: shortText
      .trim()
      .optional()
      .describe('Only commits that mention, add or remove this text'),
  }),
  effect: 'read',
  async run(repository: Repository, input) {
    const snapshot = input.ref ? await repository.at(input.ref) : repository.head;
    const under = await repository.locate(input.path);
    if (input.query) return findCommits(snapshot, under, input.query);
    return (
      (await readLog(snapshot, { under, count: maxCommits })) || 'No commit touches this path.'
    );
  },
});

async function describeFileAt(snapshot: Snapshot, path: string): Promise<string> {
  try {
    const file = await readFile(snapshot, path, limits.fileBytes);
    const heading = `${file.path} at that commit${describeEncoding(file)}:`;
    return [heading, ...numberLines(linesOf(file.text), 1)].join('\n');
  } catch (error) {
    if (error instanceof GitError) return error.message;
    throw error;
  }
}

export const gitShowTool = defineTool({
  description: "Show a commit's message and diff. With a path, also that file as it was then.",
  input: z.object({ ref, path: shortText.optional() }),
  effect: 'read',
  async run(repository: Repository, input) {
    // git itself names a file at a commit as REF:PATH.
    const [, name = input.ref, named] = /^([^:]+):(.+)$/.exec(input.ref) ?? [];
    const snapshot = await repository.at(name);
    const path = await repository.locate(input.path ?? named);
    const shown = await showCommit(snapshot, path);
    if (path === '.') return fitted(shown, 'Give a path to see one file.');
    const change = shown.trimEnd() || `The commit does not change ${path}.`;
    return fitted(
      `${change}\n\n${await describeFileAt(snapshot, path)}`,
      'git_diff shows what differs from the file as it is now.',
    );
  },
});

export const gitDiffTool = defineTool({
  description:
    'Show what differs between two commits. With no arguments, the whole change that you are making or being asked about.',
  input: z.object({
    from: ref.optional(),
    to: ref.optional().describe('By default, the files as you see them'),
    path: shortText.optional(),
  }),
  effect: 'read',
  async run(repository: Repository, input) {
    const from = await repository.at(input.from || repository.changeStart || 'HEAD');
    const to = input.to
      ? { ...(await repository.at(input.to)), skipped: [] }
      : await repository.takeSnapshot();
    const diff = await readDiff(from, to, await repository.locate(input.path));
    const lines = [
      fitted(diff, 'Give a path to see one file.'),
      ...nameSome('Changed too, but too bulky to show', to.skipped),
    ];
    return lines.filter(Boolean).join('\n') || 'Nothing differs.';
  },
});

export const gitBlameTool = defineTool({
  description: 'Show which commit last changed each line of a file.',
  input: z.object({ path: filePath, startLine: lineNumber, endLine: lineNumber }),
  effect: 'read',
  async run(repository: Repository, { path, ...range }) {
    const snapshot = await repository.takeSnapshot();
    const name = await repository.locate(path);
    if (snapshot.skipped.includes(name))
      throw new ToolRefusal(
        `Your change to ${name} is too bulky to blame. git_log shows its history.`,
      );
    const file = await readFile(snapshot, name, limits.fileBytes);
    const { first, last } = selectLines(file, range);
    const blamed = await readBlame(snapshot, {
      path: file.path,
      first,
      last: Math.min(last, first + maxBlamedLines - 1),
    });
    const shown = linesThatFit(
      blamed.map(({ line, text, commit }, index) => {
        const by = commit.endsWith(savedByRumo) ? 'Your change, not committed' : commit;
        const heading = commit === blamed[index - 1]?.commit ? '' : `${by}\n`;
        return `${heading}${line}\t${excerpt(text, 200)}`;
      }),
    );
    return [...shown, ...goOnAfter(first + shown.length - 1, last)].join('\n');
  },
});
