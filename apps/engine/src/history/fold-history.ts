import type { SessionEvent } from '@rumo/contract';
import {
  type Attempts,
  type CopyType,
  type Entry,
  foldTranscript,
  groupAttempts,
  isCopy,
  type TurnPart,
} from '@rumo/transcript';
import {
  addBriefing,
  addNudge,
  type Briefing,
  type Exchange,
  type History,
  type Step,
  textPart,
  toResult,
} from './history.ts';
import {
  describeAcceptance,
  describeOwnSteps,
  describeReferences,
  describeSubject,
  describeWorkByHand,
  promptFor,
  sentMeanwhile,
  takenBack,
  wordsFor,
} from './prompts.ts';

type StepPart = Extract<TurnPart, { type: 'agent.reasoned' | 'agent.replied' | 'tool' }>;

/** A step is written in this order: its reasoning, its text, all its calls, and then their results. */
function continues(step: Step, part: StepPart, firstResultSeq: number): boolean {
  if (part.type === 'agent.reasoned' || step.notes.length > 0) return false;
  if (part.type === 'agent.replied') return step.text === '' && step.calls.length === 0;
  return firstResultSeq > part.seq;
}

function addSteps(exchange: Exchange, parts: TurnPart[], briefing: Briefing, since: number): void {
  const { steps } = exchange;
  let firstResultSeq = Infinity;
  for (const part of parts) {
    if (part.type === 'agent.nudged') addNudge(exchange, part.payload);
    if (part.type === 'turn.briefed' && part.seq > since)
      addBriefing(briefing, exchange, part.payload.topics);
    if (part.type !== 'agent.reasoned' && part.type !== 'agent.replied' && part.type !== 'tool')
      continue;

    let step = steps.at(-1);
    if (!step || !continues(step, part, firstResultSeq)) {
      const { providerData } = part.type === 'tool' ? part.call : part.payload;
      const hasOtherPrefix = briefing.first === null;
      step = {
        seq: part.seq,
        reasoning: '',
        text: '',
        calls: [],
        notes: [],
        providerData,
        hasOtherPrefix,
      };
      steps.push(step);
      firstResultSeq = Infinity;
    }
    if (part.type === 'tool') {
      const { seq, call, result, resultSeq = Infinity } = part;
      const { callId, name, input } = call;
      step.calls.push({
        seq,
        callId,
        name,
        input,
        result: result && toResult(result),
        pictures: result?.pictures,
      });
      firstResultSeq = Math.min(firstResultSeq, resultSeq);
    } else step[part.type === 'agent.replied' ? 'text' : 'reasoning'] = part.payload.text;
  }
}

/** A dev agent's turn gives way to a message at once, with its work unfinished. */
function gaveWay({ cause, latest }: Attempts, messageSeq: number): boolean {
  const last = latest.parts.findLast(({ type }) => /^(tool|agent\.|questions\.)/.test(type));
  const hasFinished = last?.type === 'agent.replied' || last?.type === 'questions.asked';
  const wasWorking = messageSeq < (latest.endSeq ?? 0);
  return cause.taskId !== null && wasWorking && latest.end?.outcome === 'completed' && !hasFinished;
}

/** A message that no model call could hold would sink every later turn too. */
function wasTooLong({ latest: { end, parts } }: Attempts): boolean {
  const hasSteps = parts.some(({ type }) => type === 'tool' || type === 'agent.replied');
  return end?.failure?.code === 'context_overflow' && !hasSteps;
}

/** Whoever writes a comment or an issue's title on the forge must not be able to have a session attached by naming it. */
function findOwnWords(cause: Attempts['cause']): string | undefined {
  if (cause.actor.kind !== 'user') return undefined;
  if (cause.type !== 'task.created') return promptFor(cause);
  const { origin, description } = cause.payload;
  return origin === 'feedback' ? undefined : origin === 'request' ? description : promptFor(cause);
}

function toExchange(
  attempts: Attempts,
  previous: Attempts | undefined,
  entries: Entry[],
): Exchange {
  const { cause, failed, latest } = attempts;
  const turns = [...failed, latest];
  const attached = turns
    .flatMap(({ parts }) => parts)
    .find((part) => part.type === 'turn.references_attached');
  const references = attached?.payload.references ?? [];
  const between = entries.filter(
    (entry) => 'seq' in entry && entry.seq < cause.seq && entry.seq > (previous?.cause.seq ?? 0),
  );
  const accepted = between.findLast((entry) => entry.type === 'plan.accepted');
  const paragraphs = [
    between.some(({ type }) => type === 'task.reverted') && takenBack,
    describeWorkByHand(
      between.filter((entry) => entry.type === 'task.edited' || entry.type === 'task.restored'),
    ),
    accepted && describeAcceptance(accepted.payload),
    cause.type === 'message.sent' && previous && gaveWay(previous, cause.seq) && sentMeanwhile,
    promptFor(cause),
    references.length > 0 && describeReferences(references),
  ];
  return {
    seq: cause.seq,
    prompt: paragraphs.filter((each) => typeof each === 'string').map(textPart),
    attachments: 'attachments' in cause.payload ? cause.payload.attachments : undefined,
    steps: [],
    start: latest.start,
    mentionsIn: attached || turns.some(({ start }) => start) ? undefined : findOwnWords(cause),
    asksForChange: cause.type === 'task.returned' || cause.type === 'task.changes_requested',
    isRetry: failed.length > 0,
  };
}

function toCopied({
  seq,
  payload: { text, attachments, subject, reply },
}: SessionEvent<CopyType>): Exchange {
  const answer = { seq, reasoning: '', text: reply, calls: [], notes: [] };
  const about = subject ? [`[Rumo] This was about ${describeSubject(subject)}.`] : [];
  return {
    seq,
    prompt: [text.trim() ? text : wordsFor({ attachments }), ...about].map(textPart),
    attachments,
    steps: reply ? [answer] : [],
  };
}

/** The conversation as the agent of turn `turnId` should see it: by turns, and without what is queued behind. */
export function foldHistory(events: SessionEvent[], turnId: string): History {
  const entries = foldTranscript(events);
  const all = groupAttempts(entries);
  const currentIndex = all.findIndex(({ latest }) => latest.id === turnId);
  if (currentIndex === -1) throw new Error(`The log has no cause for turn ${turnId}`);

  const summarized = events.findLast((event) => event.type === 'history.summarized');
  const { throughSeq = 0, stepsThroughSeq, text = null } = summarized?.payload ?? {};
  const briefing: Briefing = { first: null, known: {} };
  const exchanges = entries
    .filter(isCopy)
    .filter(({ seq }) => seq > throughSeq)
    .map(toCopied);

  for (const [index, attempts] of all.slice(0, currentIndex + 1).entries()) {
    const isPartlySummarized = stepsThroughSeq !== undefined && attempts.cause.seq === throughSeq;
    if (wasTooLong(attempts) || (attempts.cause.seq <= throughSeq && !isPartlySummarized)) continue;
    const exchange = toExchange(attempts, all[index - 1], entries);
    addSteps(exchange, attempts.latest.parts, briefing, summarized?.seq ?? 0);
    if (isPartlySummarized) {
      exchange.steps = exchange.steps.filter(({ seq }) => seq > stepsThroughSeq);
      exchange.prompt.push(textPart(describeOwnSteps(text)));
    }
    exchanges.push(exchange);
  }

  const current = exchanges.pop();
  if (!current) throw new Error(`Turn ${turnId} has been summarised`);
  const summary = summarized && stepsThroughSeq === undefined ? summarized.payload : null;
  return { summary, briefing, earlier: exchanges, current };
}
