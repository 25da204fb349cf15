import type { CopiedExchange, SessionEvent } from '@rumo/contract';
import { isCopy } from './copies.ts';
import { foldTranscript, type TurnPart } from './fold-transcript.ts';
import { type Attempts, groupAttempts } from './group-attempts.ts';
import { subjectOf } from './subject-of.ts';
import { writeAnswers } from './write-answers.ts';
import { writePlan, writeQuestions } from './write-offers.ts';

/** Where a copy ends: with the event `seq` or, with `before`, just short of the question that it belongs to. */
export interface Cut {
  seq: number;
  before: boolean;
}

function wordsOf(part: TurnPart): string[] {
  if (part.type === 'agent.replied') return [part.payload.text];
  if (part.type === 'questions.asked') return [writeQuestions(part.payload.questions)];
  return part.type === 'plan.proposed' ? [writePlan(part.payload)] : [];
}

function questionOf({
  type,
  payload,
}: Attempts['cause']): Pick<CopiedExchange, 'text' | 'attachments'> {
  if (type === 'message.sent' || type === 'ideation.started')
    return { text: payload.text ?? '', attachments: payload.attachments };
  return { text: type === 'questions.answered' ? writeAnswers(payload.answers) : '' };
}

function toExchange({ cause, latest }: Attempts): CopiedExchange {
  const { start, parts, end } = latest;
  return {
    askedBy: cause.actor,
    ...questionOf(cause),
    subject: subjectOf(latest),
    reply: parts.flatMap(wordsOf).join('\n\n').trimStart(),
    agent: start?.agent === 'consultant' ? undefined : start?.agent,
    commit: start?.commit,
    incomplete: end?.outcome === 'completed' ? undefined : (end?.outcome ?? 'running'),
  };
}

/**
 * A conversation reads turn by turn, though a message may be sent during the reply before it. So the cut
 * is in the turn that holds it: those before are whole, and those after are left out.
 */
function cutEvents(events: SessionEvent[], { seq, before }: Cut): SessionEvent[] {
  const groups = groupAttempts(foldTranscript(events));
  const turnsOf = ({ failed, latest }: Attempts): string[] =>
    [...failed, latest].map(({ id }) => id);
  const turnId = events.findLast((event) => event.seq <= seq)?.turnId;
  const holder = groups.find((group) => turnsOf(group).some((id) => id === turnId));
  const start = holder?.cause.seq ?? seq;
  const earlier = new Set(groups.filter(({ cause }) => cause.seq < start).flatMap(turnsOf));
  const own = new Set(holder && !before ? turnsOf(holder) : []);

  return events.filter((event) => {
    if (event.turnId === null) return before ? event.seq < seq : event.seq <= seq;
    return earlier.has(event.turnId) || (own.has(event.turnId) && event.seq <= seq);
  });
}

/** What was asked and answered, as another session can hold it. The Criativo's questions and plans become text. */
export function copyExchanges(events: SessionEvent[], cut?: Cut): CopiedExchange[] {
  const entries = foldTranscript(cut ? cutEvents(events, cut) : events);
  return [
    ...entries.filter(isCopy).map(({ payload }) => payload),
    ...groupAttempts(entries).map(toExchange),
  ];
}
