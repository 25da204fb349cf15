import { z } from 'zod';
import { attachments, leftOutAttachment } from '../attachments.ts';
import { failure } from '../failures.ts';
import { limits } from '../limits.ts';
import { actor, commitId, id, noFields, seq, timestamp } from '../primitives.ts';
import { subject } from '../subjects.ts';
import { notStorable, storableText, textUpTo } from '../text.ts';
import { isStorable } from '../unicode.ts';
import { tokenUsage } from '../usage.ts';
import type { EventDefinition } from './definition.ts';

export const anyMessageText = textUpTo(limits.messageCharacters);
export const messageText = anyMessageText.regex(/\S/, 'must not be blank');
/**
 * What a provider wants back with an answer, such as a signature. The first event of a step holds it,
 * as JSON text, because the database would reorder an object's keys.
 */
const providerData = storableText.optional();
const agentText = z.strictObject({ text: textUpTo(limits.replyCharacters), providerData });

export const agentName = z.enum(['consultant', 'criativo', 'dev', 'reviewer']);
export type AgentName = z.output<typeof agentName>;

const turnOutcome = z.enum(['completed', 'stopped', 'failed', 'interrupted']);

/** One question and its answer, from another session. */
export const copiedExchange = z.strictObject({
  askedBy: actor,
  text: storableText,
  attachments,
  subject: subject.optional(),
  reply: storableText,
  /** Who replied. Without it, the Consultant did. */
  agent: agentName.optional(),
  /** The commit that the reply's citations refer to. */
  commit: commitId.optional(),
  /** Why the reply is not whole. It is `running` when the copy was cut before the turn's end. */
  incomplete: z.enum(['stopped', 'failed', 'interrupted', 'running']).optional(),
});
export type CopiedExchange = z.output<typeof copiedExchange>;

function holdsOnlyStorableText(value: unknown): boolean {
  if (typeof value === 'string') return isStorable(value);
  if (typeof value !== 'object' || value === null) return true;
  return Object.entries(value).flat().every(holdsOnlyStorableText);
}

/** What happens to a session, and in the turns of any agent. */
export const conversationEvents = {
  'note.added': { producing: false, payload: z.strictObject({ text: messageText }) },

  'session.closed': { producing: false, payload: noFields },
  'session.reopened': { producing: false, whileClosed: true, payload: noFields },

  'session.promoted': {
    producing: false,
    whileClosed: true,
    payload: z.strictObject({ toSessionId: id }),
  },
  /** The first event of a fork. The session that it was made from is left as it was. */
  'history.forked': { producing: false, payload: z.strictObject({ fromSessionId: id }) },
  'history.copied': { producing: false, payload: copiedExchange },

  'message.sent': {
    producing: false,
    payload: z.strictObject({
      /** It is blank only beside attachments. */
      text: anyMessageText,
      attachments,
      subject: subject.optional(),
      /** The earlier turn that did not complete, and whose words this says again. */
      retriedTurnId: id.optional(),
    }),
  },
  'turn.retried': {
    producing: false,
    payload: z.strictObject({ retriedTurnId: id, subject: subject.optional() }),
  },

  'turn.started': {
    producing: false,
    payload: z.strictObject({
      agent: agentName,
      model: storableText,
      branch: storableText,
      commit: commitId,
      /** Why the source could not be fetched, when the turn reads an earlier copy. */
      refreshError: storableText.optional(),
      /** The session that an ACP agent keeps of this conversation, which later turns load. */
      agentSession: z.strictObject({ connectionId: id, id: storableText }).optional(),
    }),
  },
  /**
   * What Rumo told the agent of its surroundings, by topic: the commit, the date, the repository's
   * conventions. A topic is told again only when it has changed, so that earlier requests stay as they were.
   */
  'turn.briefed': {
    producing: false,
    payload: z.strictObject({ topics: z.record(storableText, storableText) }),
  },
  /** The model is tried again at `until`, or has been silent and is given up on then. */
  'turn.waiting': {
    producing: false,
    payload: z.strictObject({
      reason: z.enum(['retry', 'silent']),
      until: timestamp,
      failure: failure.optional(),
    }),
  },
  /** The model has begun to write, after such a wait. */
  'turn.resumed': { producing: false, payload: noFields },
  /** What a turn's message refers to, as it stood when the agent was given it. */
  'turn.references_attached': {
    producing: false,
    payload: z.strictObject({
      references: z.array(
        z.strictObject({
          name: storableText,
          text: storableText,
          /** How much of it there was no room for. `text` tells the agent so. */
          leftOut: z.enum(['part', 'all']).optional(),
        }),
      ),
      /** The mentions that name no file of the commit and no session of the project. */
      notFound: z.array(storableText).optional(),
      /** How many mentions came after the last one that was looked up. */
      notLookedUp: z.int().optional(),
    }),
  },
  'turn.attachments_left_out': {
    producing: false,
    payload: z.strictObject({ leftOut: z.array(leftOutAttachment) }),
  },
  'agent.reasoned': { producing: false, payload: agentText },
  'agent.replied': { producing: false, payload: agentText },
  /** Rumo noticed something amiss in what the agent did, and told it so. */
  'agent.nudged': {
    producing: false,
    payload: z.strictObject({
      reason: z.enum([
        'no_change',
        'no_verdicts',
        'call_as_text',
        'repeating',
        'left_out',
        'cut_off',
      ]),
      text: storableText,
    }),
  },
  'tool.called': {
    producing: false,
    payload: z.strictObject({
      callId: storableText,
      name: storableText,
      input: z.record(z.string(), z.unknown()).refine(holdsOnlyStorableText, notStorable),
      providerData,
    }),
  },
  'tool.returned': {
    producing: false,
    payload: z.strictObject({
      callId: storableText,
      output: storableText,
      failed: z.boolean(),
      /** As the model was shown them. */
      pictures: attachments,
    }),
  },
  'usage.recorded': {
    producing: false,
    payload: tokenUsage.extend({ connectionId: id, model: storableText }),
  },
  'history.summarized': {
    producing: false,
    payload: z.strictObject({
      /** The summary stands in for every turn that was asked for at or before this `seq`. */
      throughSeq: seq,
      /** With this, the last of those turns keeps its prompt and the steps after this `seq`. */
      stepsThroughSeq: seq.optional(),
      /** `null` when no summary could be made, so those turns are left out. */
      text: storableText.nullable(),
    }),
  },
  'turn.ended': {
    producing: false,
    payload: z.strictObject({ outcome: turnOutcome, failure: failure.optional() }),
  },
} as const satisfies Record<string, EventDefinition>;
