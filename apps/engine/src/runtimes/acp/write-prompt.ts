import type { Replay } from '@rumo/acp';
import { excerpt, type SessionApproval } from '@rumo/contract';
import { writeInstructions } from '../../agents/instructions.ts';
import { type Exchange, type History, textOf } from '../../history/history.ts';
import { transcribe } from '../../history/transcribe.ts';
import type { Toolbox } from '../../tools/tool.ts';
import type { Turn } from '../runtime.ts';
import { awaitedApproval } from './awaited-call.ts';
import { Gatekeeper } from './gatekeeper.ts';

const instructionCharacters = 48_000;
const maxRecapCharacters = 120_000;

interface AgentSession {
  id: string;
  /** The place in the history of the last exchange that it took part in. */
  index: number;
  /** The words with which it ended that exchange, if any. */
  lastReply: string;
}

/** The agent's own session that knows most of this history. */
export function findAgentSession(
  { earlier, current }: History,
  connectionId: string,
): AgentSession | undefined {
  // A session that saw the attempt that failed would be asked the same thing twice.
  if (current.isRetry && current.steps.length === 0) return undefined;
  const all = [...earlier, current];
  // A turn in which the agent did nothing may have ended before its prompt was sent.
  const index = all.findLastIndex(
    ({ start, steps }) => start?.agentSession?.connectionId === connectionId && steps.length > 0,
  );
  const last = all[index];
  const id = last?.start?.agentSession?.id;
  return id === undefined ? undefined : { id, index, lastReply: last?.steps.at(-1)?.text ?? '' };
}

/** How many exchanges a loaded session is sure to know. Telling one twice costs little, so a doubtful one does not count. */
export function countKnown({ index, lastReply }: AgentSession, replay: Replay): number {
  return replay.reaches(lastReply) ? index + 1 : index;
}

function recap(summary: string | null | undefined, exchanges: Exchange[]): string | false {
  const text = [summary, ...exchanges.map(transcribe)].filter(Boolean).join('\n\n');
  return (
    text !== '' &&
    `What has been said so far:\n\n<conversation>\n${text.slice(-maxRecapCharacters).toWellFormed()}\n</conversation>`
  );
}

/** Several agents keep MCP tools out of their model's sight until it searches for them. */
function describeTools(tools: Toolbox): string | false {
  const names = new Intl.ListFormat('en').format(Object.keys(tools));
  return (
    names !== '' &&
    `${names} are tools of the MCP server "rumo". If they are not listed, search for them.`
  );
}

function afterWait({ command, status, reason }: SessionApproval): string {
  const answer =
    status === 'approved' ? 'approved it, so make that call again' : `denied it. ${reason ?? ''}`;
  return `You were stopped while you waited for permission for this:\n${command}\nThe person has now ${answer}\nThen go on with your task.`;
}

/**
 * A loaded session has its instructions and the first `known` exchanges; a new one gets everything from the log.
 * The person's text never comes first, where an agent would take a leading slash for one of its commands.
 */
export function writePrompt(turn: Turn, known: number | undefined): string {
  const { summary, briefing, earlier, current } = turn.history;
  const awaited = awaitedApproval(turn);
  const exchanges = awaited ? [...earlier, current] : earlier;
  const background =
    known === undefined
      ? [
          writeInstructions(turn.job.run.agent, briefing.known, instructionCharacters),
          describeTools(turn.equipment.rumoTools),
          recap(summary?.text, exchanges),
        ]
      : [recap(null, exchanges.slice(known))];
  return [
    ...background,
    awaited ? afterWait(awaited) : `The person says:\n\n${textOf(current.prompt)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function writeFollowUp(refusals: Gatekeeper['refusals']): string {
  const lines = refusals.map(
    ({ request, reason }) =>
      `This was refused: ${excerpt(request, 500)}${reason ? `\nThe reason: ${reason}` : ''}`,
  );
  return [...lines, 'Go on without it.'].join('\n\n');
}
