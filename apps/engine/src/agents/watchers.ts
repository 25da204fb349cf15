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
import { isAction, type Toolbox } from '../tools/tool.ts';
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

/** A loop can go round several calls. */
const longestLoop = 4;
const repeatsToNudge = 2;
const repeatsToStop = 6;

/** Waiting this long for a background command is patience, however often it is done. */
const patientSeconds = 10;

/** It keeps its own record, since a summary takes steps out of the history. */
function noticeRepeats(): Watcher {
  let recent: unknown[] = [];
  let repeats = 0;
  return ({ step: { calls }, isEnding }) => {
    if (isEnding || calls.every(({ input }) => Number(input['waitSeconds']) >= patientSeconds))
      return null;
    const gist = calls.map(({ name, input, result }) => [name, input, result]);
    repeats = recent.some((earlier) => isDeepStrictEqual(earlier, gist)) ? repeats + 1 : 0;
    recent = [...recent, gist].slice(-longestLoop);

    const names = [...new Set(calls.map(({ name }) => name))].join(', ');
    if (repeats >= repeatsToStop) throw new FailureError('repeating', names);
    if (repeats < repeatsToNudge) return null;
    return nudge(
      'repeating',
      `You have made this ${names} call before, and got the same result. Making it again will not help. Do something different or, if you are done or stuck, say so without calling a tool.`,
    );
  };
}

const maxTextCallNudges = 2;

/** The forms in which models write a call, each at the start of a line. The groups are the tool's name. */
const writtenCall =
  /^[ \t]*(?:<tool_call>\s*)?(?:\[?\s*\{\s*(?:"type"\s*:\s*"function"\s*,\s*)?"(?:name|tool)"\s*:\s*"(\w+)"\s*,\s*"(?:arguments|parameters|args|input)"|<function=(\w+)|<invoke name="(\w+)"|\[TOOL_CALLS\](\w+)|(\w+_\w+) ?\(?\{)/gm;

/**
 * A reply may quote a call. It is taken for an attempt if the model has made no real one in this turn, if
 * the reply stops there, as it does to wait for a result, or if it is of a change that the model never made.
 */
function findCallInText(steps: Step[], text: string, tools: Toolbox): string | undefined {
  const endsWithCall = /(\}[\])]?\s*(```)?|<\/(tool_call|function|invoke)>)$/.test(
    text.trim().slice(-100),
  );
  const made = new Set(steps.flatMap(({ calls }) => calls.map(({ name }) => name)));
  const named = [...text.matchAll(writtenCall)]
    .flatMap((match) => match.slice(1))
    .filter((name) => Object.hasOwn(tools, name));
  if (!endsWithCall && made.size > 0)
    return named.find((name) => isAction(tools, name) && !made.has(name));
  const isTagged = /^<tool_call>|<\/tool_call>$/.test(text.trim());
  return named[0] ?? (isTagged ? 'a tool' : undefined);
}

function noticeCallsAsText(tools: Toolbox): Watcher {
  let nudges = 0;
  return ({ history, step, isEnding }) => {
    const { steps } = history.current;
    if (!isEnding) nudges = 0;
    const name = isEnding && findCallInText(steps, step.text, tools);
    if (!name) return null;
    nudges += 1;
    if (nudges > maxTextCallNudges) throw new FailureError('cannot_call_tools');
    return nudge(
      'call_as_text',
      `Your call to ${name} was in plain text, so it did not run. Reply with only that call, in the tags that tool calls need. No other words, and no code block.`,
    );
  };
}

/** A reader can ask for the rest of an answer. A task has nobody to do that, so its agent gets `tries`. */
function noticeCutOff(tries: number): Watcher {
  let cutInARow = 0;
  return ({ step }) => {
    cutInARow = step.wasCutOff ? cutInARow + 1 : 0;
    if (cutInARow === 0) return null;
    if (cutInARow >= tries) throw new FailureError('reply_too_long');
    return nudge(
      'cut_off',
      'Your answer was too long. It was cut off, and no call in it ran. If work is left, make one small tool call now, with no explanation. If not, say so in one sentence.',
    );
  };
}

/** The watchers after it then see the whole change. */
function saveAtEnd(worktree: AgentWorktree): Watcher {
  return async ({ isEnding }) => {
    if (isEnding) await worktree.save();
    return null;
  };
}

function noticeNoChange(worktree: AgentWorktree, { commit: opened }: Snapshot): Watcher {
  return async ({ history: { current, briefing }, isEnding }) => {
    if (!isEnding || current.steps.some((step) => step.nudge === 'no_change')) return null;
    const { clone, commit } = worktree.saved;
    // A question in review calls for no change, so there only a task with no change at all is amiss.
    const since = current.asksForChange ? (current.start?.commit ?? opened) : worktree.base.commit;
    if (!(await haveSameFiles(clone, since, commit))) return null;
    const paragraphs = [
      `No file has changed${current.asksForChange ? ' in this turn' : ''}. Describing a change does not make it. If nothing needs one, say why.`,
      // A small model has often lost sight of its task by now.
      excerpt(briefing.known['task'] ?? '', 600),
      'To make a change, use write_file to create a file, edit_file to change one, or run_command to move or delete one. Reply with only that call, and do not explain.',
    ];
    return nudge('no_change', paragraphs.join('\n\n'));
  };
}

function noticeNoVerdicts(): Watcher {
  return ({ history: { current }, isEnding }) => {
    const hasHadItsChance = current.steps.some(
      (step) =>
        step.nudge === 'no_verdicts' ||
        step.calls.some(({ name, result }) => name === 'submit_review' && !result?.failed),
    );
    if (!isEnding || hasHadItsChance) return null;
    return nudge(
      'no_verdicts',
      'The person sees only what you give to submit_review. Call it now.',
    );
  };
}

function noticeLeftOut(worktree: AgentWorktree): Watcher {
  const told = new Set<string>();
  return () => {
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
export function watchersFor({ tools, rumoTools, worktree, snapshot, base }: Equipment): Watcher[] {
  return [
    noticeCutOff(worktree ? 3 : 1),
    tellGuides(base ?? snapshot),
    noticeCallsAsText({ ...tools, ...rumoTools }),
    noticeRepeats(),
    ...('submit_review' in rumoTools ? [noticeNoVerdicts()] : []),
    ...(worktree
      ? [saveAtEnd(worktree), noticeLeftOut(worktree), noticeNoChange(worktree, snapshot)]
      : []),
  ];
}
