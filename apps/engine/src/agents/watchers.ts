import { isDeepStrictEqual } from 'node:util';
import {
  type EventBody,
  type EventPayload,
  excerpt,
  FailureError,
  toStorable,
} from '@rumo/contract';
import { haveSameFiles, type Snapshot } from '@rumo/git';
import type { History, Step, Topics } from '../history/history.ts';
import type { AgentWorktree } from '../worktrees/agent-worktree.ts';
import type { Equipment } from './equipment.ts';
import { findGuidedFolders, guideTopic, readGuides } from './guides.ts';

export type Note = EventBody<'agent.nudged' | 'turn.briefed'>;

/**
 * Looks at the turn after each step, and may tell the model something or throw to fail the turn.
 * `isEnding` says that the model has finished; a nudge then makes it go on.
 */
export type Watcher = (seen: {
  history: History;
  step: Step;
  isEnding: boolean;
}) => Note | null | Promise<Note | null>;

function nudge(reason: EventPayload<'agent.nudged'>['reason'], text: string): Note {
  return { type: 'agent.nudged', payload: { reason, text: toStorable(text) } };
}

/** How many of the last steps pass `test`, counting back to the first that does not. */
function countLast(steps: Step[], test: (step: Step, index: number) => boolean): number {
  return steps.length - 1 - steps.findLastIndex((step, index) => !test(step, index));
}

/** A loop can go round several calls. */
const longestLoop = 4;
const repeatsToNudge = 2;
const repeatsToStop = 6;

function isSameStep(one: Step, other: Step): boolean {
  const gist = ({ calls }: Step): unknown =>
    calls.map(({ name, input, result }) => [name, input, result]);
  return isDeepStrictEqual(gist(one), gist(other));
}

const noticeRepeats: Watcher = ({ history, step, isEnding }) => {
  if (isEnding) return null;
  const { steps } = history.current;
  const repeats = countLast(steps, (each, index) =>
    steps.slice(Math.max(0, index - longestLoop), index).some((other) => isSameStep(each, other)),
  );
  const names = [...new Set(step.calls.map(({ name }) => name))].join(', ');
  if (repeats >= repeatsToStop) throw new FailureError('repeating', names);
  if (repeats < repeatsToNudge) return null;
  return nudge(
    'repeating',
    `You have made this ${names} call before, and got the same result. Making it again will not help. Do something different or, if you are done or stuck, say so without calling a tool.`,
  );
};

const maxTextCallNudges = 2;

/** A reply may quote a call. It is taken for an attempt only if it stops there, as a model does to wait for the result. */
function findCallInText(text: string, toolNames: string[]): string | undefined {
  const endsWithCall = /(\}\s*\]?\s*(```)?|<\/(tool_call|function|invoke)>)\s*$/.test(
    text.slice(-200),
  );
  if (!endsWithCall) return undefined;
  const forms =
    /"(?:name|tool|function)"\s*:\s*"(\w+)"\s*,\s*"(?:arguments|parameters|args|input)"|<function=(\w+)|<invoke name="(\w+)"|\[TOOL_CALLS\](\w+)|^(\w+)\s*\(?\s*\{/gm;
  const named = [...text.matchAll(forms)].flatMap((match) => match.slice(1));
  const isTagged = /<\/tool_call>\s*$|^\s*<tool_call>/.test(text);
  return named.find((name) => toolNames.includes(name)) ?? (isTagged ? 'a tool' : undefined);
}

function noticeCallsAsText(toolNames: string[]): Watcher {
  return ({ history, step, isEnding }) => {
    const name = isEnding && findCallInText(step.text, toolNames);
    if (!name) return null;
    const before = history.current.steps.slice(0, -1);
    if (countLast(before, (each) => each.nudge === 'call_as_text') >= maxTextCallNudges)
      throw new FailureError('cannot_call_tools');
    return nudge(
      'call_as_text',
      `You wrote a call to ${name} as text, so it did not run and nothing has happened. Make it a real tool call, with valid JSON arguments.`,
    );
  };
}

function noticeNoChange(worktree: AgentWorktree, { commit: opened }: Snapshot): Watcher {
  return async ({ history: { current }, isEnding }) => {
    if (!isEnding || current.steps.some((step) => step.nudge === 'no_change')) return null;
    const { clone, commit } = await worktree.save();
    // A question in review calls for no change, so there only a task with no change at all is amiss.
    const since = current.asksForChange ? (current.start?.commit ?? opened) : worktree.base.commit;
    if (!(await haveSameFiles(clone, since, commit))) return null;
    return nudge(
      'no_change',
      `No file has changed${current.asksForChange ? ' in this turn' : ''}. Describing a change does not make it. Call a tool now: write_file to create a file, edit_file to change one, or run_command to move or delete one. If nothing needs to change, say why.`,
    );
  };
}

function noticeLeftOut(worktree: AgentWorktree): Watcher {
  const told = new Set<string>();
  return async ({ isEnding }) => {
    if (isEnding) await worktree.save();
    const news = worktree.leftOut.filter((each) => !told.has(each));
    for (const each of news) told.add(each);
    if (news.length === 0) return null;
    return nudge('left_out', `Left out of the change: ${excerpt(news.join('; '), 1000)}`);
  };
}

/** A subfolder's guides are told when the agent first works there. */
function tellGuides(snapshot: Snapshot): Watcher {
  return async ({ history: { briefing }, step }) => {
    const topics: Topics = {};
    const paths = step.calls.flatMap(({ input }) => input['path'] ?? input['file_path'] ?? []);
    for (const path of paths.filter((each) => typeof each === 'string')) {
      for (const folder of await findGuidedFolders(snapshot, path)) {
        const text = briefing.known[guideTopic(folder)] ? '' : await readGuides(snapshot, folder);
        if (text) topics[guideTopic(folder)] = text;
      }
    }
    return Object.keys(topics).length > 0 ? { type: 'turn.briefed', payload: { topics } } : null;
  };
}

/** In the order in which they are asked. After a nudge, the rest wait for the next step. */
export function watchersFor({ tools, rumoTools, worktree, snapshot }: Equipment): Watcher[] {
  return [
    tellGuides(snapshot),
    noticeCallsAsText(Object.keys({ ...tools, ...rumoTools })),
    noticeRepeats,
    ...(worktree ? [noticeLeftOut(worktree), noticeNoChange(worktree, snapshot)] : []),
  ];
}
