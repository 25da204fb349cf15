import type { SessionEvent, TurnCauseType } from '@rumo/contract';
import type { CommandUse, Entry, Milestone, ToolUse, Turn, TurnPart } from './fold-transcript.ts';

export type Step = ToolUse | SessionEvent<'agent.reasoned'>;
type Reply = SessionEvent<'agent.replied'>;

/** What stands in a row by itself. */
export type Single =
  | Exclude<TurnPart, Step | Reply | SessionEvent<'turn.briefed'>>
  | CommandUse
  | Milestone
  | SessionEvent<TurnCauseType>;

/** The transcript's unit of scrolling. A turn is many, since one can be longer than the rest together. */
export type Row = { key: string; /** Of the event that it shows, or its first. */ seq?: number } & (
  | { type: 'single'; item: Single }
  | { type: 'start'; turn: Turn }
  | { type: 'steps'; turn: Turn; steps: Step[] }
  /** Without `reply`, it is the one being written. */
  | { type: 'reply'; turn: Turn; reply?: Reply }
  | { type: 'end'; turn: Turn }
);

const isStep = (part: TurnPart): part is Step =>
  part.type === 'tool' || part.type === 'agent.reasoned';

function isShownAsCard(part: TurnPart): boolean {
  return (
    part.type === 'tool' &&
    part.result?.failed === false &&
    ['ask_questions', 'propose_plan'].includes(part.call.name)
  );
}

const single = (item: Single): Row => ({
  type: 'single',
  key: String(item.seq),
  seq: item.seq,
  item,
});

function rowsOfTurn(turn: Turn, openedSeq: number): Row[] {
  const rows: Row[] = turn.cause ? [single(turn.cause)] : [];
  if (turn.start) rows.push({ type: 'start', key: `start ${turn.id}`, turn });
  let newReplies = 0;
  const nextReplyKey = (): string => `reply ${turn.id} ${(newReplies += 1)}`;

  for (const part of turn.parts.filter((each) => !isShownAsCard(each))) {
    if (part.type === 'turn.briefed') continue;
    const { seq } = part;
    const last = rows.at(-1);
    if (part.type === 'agent.replied') {
      rows.push({
        type: 'reply',
        key: seq > openedSeq ? nextReplyKey() : String(seq),
        seq,
        turn,
        reply: part,
      });
    } else if (!isStep(part)) rows.push(single(part));
    else if (last?.type === 'steps') {
      last.steps.push(part);
      if (seq <= openedSeq) last.key = String(seq);
    } else rows.push({ type: 'steps', key: String(seq), seq, turn, steps: [part] });
  }
  if (!turn.end) rows.push({ type: 'reply', key: nextReplyKey(), turn });
  return [...rows, { type: 'end', key: `end ${turn.id}`, turn }];
}

/**
 * The reader's place is kept by a row's key, so no key may change as the log grows outwards from
 * `openedSeq`. A run of steps is keyed by the one nearest to it, and a reply keeps its draft's key.
 */
export function layOutRows(entries: Entry[], openedSeq: number): Row[] {
  return entries.flatMap((entry) =>
    entry.type === 'turn' ? rowsOfTurn(entry, openedSeq) : single(entry),
  );
}

/** The row that shows an event or, when none does, the nearest before it. */
export function indexOfEvent(rows: Row[], seq: number): number {
  const nearest = rows.reduce(
    (best, { seq: own = 0 }) => (own <= seq ? Math.max(best, own) : best),
    0,
  );
  return Math.max(
    0,
    rows.findIndex((row) => row.seq === nearest),
  );
}
