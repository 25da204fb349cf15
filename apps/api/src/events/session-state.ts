import {
  type Blocker,
  type EventType,
  excerpt,
  type SessionEvent,
  type SessionStatus,
} from '@rumo/contract';
import { evolveOffers, noOffers, type OpenOffers } from '@rumo/transcript';
import { rumo } from '../platform/caller.ts';

/** All that the log says of a session. Its row holds the same fields, so that lists need not read the log. */
export interface SessionState extends OpenOffers {
  status: SessionStatus;
  firstMessage: string | null;
  ideationStarted: boolean;
  /** The tasks that have failed since one last passed its check. */
  blockedInARow: string[];
  breakerTripped: boolean;
}

export const newSession: SessionState = {
  ...noOffers,
  status: 'active',
  firstMessage: null,
  ideationStarted: false,
  blockedInARow: [],
  breakerTripped: false,
};

const ownEvents: EventType[] = [
  'session.closed',
  'session.reopened',
  'history.copied',
  'promotion.copied',
  'ideation.started',
  'message.sent',
  'questions.asked',
  'questions.answered',
  'plan.proposed',
  'plan.accepted',
  'workstream.requested',
  'breaker.tripped',
  'breaker.reset',
];
const taskEvents: EventType[] = ['task.blocked', 'task.submitted'];

/** Whether `evolveSession` reads this event at all. */
export function mayChangeSession(event: { type: EventType; taskId?: string | null }): boolean {
  return (event.taskId ? taskEvents : ownEvents).includes(event.type);
}

const firstMessageCharacters = 200;

/** These follow from what a person did or has to decide, so they say nothing of how the work is going. */
const noFailures: Blocker['code'][] = [
  'stopped',
  'dependency_cancelled',
  'question',
  'worktree_edited',
];

function afterSaying({ firstMessage }: SessionState, text = ''): Partial<SessionState> {
  const line = text.trim().replace(/\s+/g, ' ');
  return firstMessage === null && line !== ''
    ? { firstMessage: excerpt(line, firstMessageCharacters) }
    : {};
}

function afterOwnEvent(
  session: SessionState,
  { type, payload }: SessionEvent,
): Partial<SessionState> {
  switch (type) {
    case 'session.closed':
      return { status: 'closed' };
    case 'session.reopened':
      return { status: 'active' };
    case 'ideation.started':
      return { ideationStarted: true, ...afterSaying(session, payload.text) };
    case 'message.sent':
    case 'history.copied':
    case 'promotion.copied':
    case 'workstream.requested':
      return afterSaying(session, payload.text);
    case 'breaker.tripped':
      return { breakerTripped: true };
    case 'breaker.reset':
      return { breakerTripped: false, blockedInARow: [] };
    default:
      return {};
  }
}

function afterTaskEvent(
  { blockedInARow }: SessionState,
  taskId: string,
  { type, payload, actor }: SessionEvent,
): Partial<SessionState> {
  // A person who stops a merge sends the task back to review, which is no new pass.
  if (type === 'task.submitted' && actor.id === rumo.id) return { blockedInARow: [] };
  const hasFailed =
    type === 'task.blocked' && !noFailures.includes(payload.code) && !payload.isBaseAtFault;
  return hasFailed ? { blockedInARow: [...new Set([...blockedInARow, taskId])] } : {};
}

export function evolveSession(session: SessionState, event: SessionEvent): SessionState {
  return event.taskId === null
    ? { ...session, ...evolveOffers(session, event), ...afterOwnEvent(session, event) }
    : { ...session, ...afterTaskEvent(session, event.taskId, event) };
}
