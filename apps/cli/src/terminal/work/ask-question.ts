import {
  type Drafts,
  draftOf,
  draftsAfterEvent,
  draftsAfterFragment,
  type Session,
  type SessionEvent,
  workingRef,
} from '@rumo/contract';
import { foldTranscript, subjectOf, type Turn } from '@rumo/transcript';
import { CommandError } from '../exit-codes.ts';
import { plainText } from '../io/plain-text.ts';
import { readCheckout, withoutHead } from '../server/checkout.ts';
import type { Server } from '../server/connect.ts';
import { projectOfCheckout } from '../server/find-project.ts';
import { isSameRepository } from '../server/same-repository.ts';
import { describeFailure } from './describe.ts';
import { followSession, type News } from './follow-session.ts';
import { type Destination, inSession, sendOnce } from './send.ts';

interface Question {
  text: string;
  ref?: string;
  attachmentIds?: string[];
}

export interface Progress {
  news: News;
  /** The part of the answer that is in the log. */
  stored: string;
  /** The same, with what the model is still writing. A retry can take that back. */
  text: string;
}

export interface Answer {
  answer: string;
  outcome: NonNullable<Turn['end']>['outcome'];
  failure: NonNullable<Turn['end']>['failure'] | null;
  /** What the agent read, if it began to. */
  ref: string | null;
  commit: string | null;
  session: Session;
  url: string;
}

/** The server reads the uncommitted work of the project's own folder, so in another checkout the answer would be about the wrong files. */
async function assertOwnWork({ api }: Server, { projectId }: Destination): Promise<void> {
  const [checkout, project] = await Promise.all([
    readCheckout(),
    api('getProject', { params: { projectId } }),
  ]);
  if (!checkout || !projectOfCheckout([project], checkout)) return;
  if (project.source && isSameRepository(project.source, checkout.root)) return;
  throw new CommandError(
    'usage',
    `Rumo reads uncommitted work only in the folder that a project was added from, which is not this one.\nSend the changes instead: git diff HEAD | rumo ask "…"`,
  );
}

function joinReplies(replies: string[]): string {
  return replies
    .map((reply) => plainText(reply).trim())
    .filter(Boolean)
    .join('\n\n');
}

function storedAnswer({ parts }: Turn): string {
  return joinReplies(
    parts.flatMap((part) => (part.type === 'agent.replied' ? part.payload.text : [])),
  );
}

/** Why an answer is not whole, or nothing. */
export function describeEnding({ outcome, failure }: Answer): string | undefined {
  if (failure) return describeFailure(failure);
  if (outcome === 'interrupted') return 'Rumo stopped during this answer. Ask again.';
  return outcome === 'completed' ? undefined : 'Stopped.';
}

/** Asks the Consultant, and follows that one turn to its end. The signal stops it, and no other. */
export async function askQuestion(
  server: Server,
  destination: Destination,
  question: Question,
  { signal, onProgress }: { signal: AbortSignal; onProgress: (progress: Progress) => void },
): Promise<Answer> {
  const { api, links } = server;
  if (question.ref === workingRef) await assertOwnWork(server, destination);
  const body = { ...question, ref: question.ref && (await withoutHead(question.ref)) };
  const { session, sent } = await inSession(server, destination, (params) =>
    sendOnce((idempotencyKey) => api('sendMessage', { params, body, idempotencyKey })),
  );
  const params = { projectId: session.projectId, sessionId: session.id };
  const turnId = sent.turnId ?? '';

  const events: SessionEvent[] = [sent];
  let drafts: Drafts = [];
  let stored = '';
  for await (const news of followSession(server, { ...params, afterSeq: sent.seq, signal })) {
    let turn: Turn | undefined;
    if (news.type === 'aborted') {
      await sendOnce((idempotencyKey) =>
        api('stopTurns', { params, body: { turnId }, idempotencyKey }),
      );
    } else if (news.type === 'fragment') {
      drafts = draftsAfterFragment(drafts, news.turnId, news);
    } else if (news.type === 'event') {
      if (news.event.turnId !== turnId) continue;
      events.push(news.event);
      drafts = draftsAfterEvent(drafts, news.event);
      turn = foldTranscript(events).find((entry) => entry.type === 'turn');
      stored = turn ? storedAnswer(turn) : '';
    }
    // A fragment can end between the two halves of a character.
    const draft = draftOf(drafts, turnId)?.reply.replace(/[\ud800-\udbff]$/, '') ?? '';
    onProgress({ news, stored, text: joinReplies([stored, draft]) });

    if (turn?.end) {
      return {
        answer: stored,
        outcome: turn.end.outcome,
        failure: turn.end.failure ?? null,
        ref: subjectOf(turn)?.ref ?? turn.start?.branch ?? null,
        commit: turn.start?.commit ?? null,
        session: await api('getSession', { params }).catch(() => session),
        url: links.session(session.id),
      };
    }
  }
  throw new Error('A session is followed until its reader leaves');
}
