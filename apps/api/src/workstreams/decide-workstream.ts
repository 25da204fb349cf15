import type { EventBody, EventType, ForgePullRequest, WorkstreamStatus } from '@rumo/contract';
import { workstreamClosed } from '../tasks/assert-takes-tasks.ts';
import { feedbackOf } from './pull-requests/feedback.ts';
import { notOfDefault } from './rows.ts';

export interface WorkstreamState {
  id: string;
  title: string;
  isDefault: boolean;
  status: WorkstreamStatus;
  hasUnfinishedTasks: boolean;
  pullRequest: ForgePullRequest | null;
}

export type WorkstreamCommand =
  | { type: 'abandon' | 'reopen' }
  /** The base has been found to hold all its merged work. */
  | { type: 'ship' }
  /** Its pull request has been read from the forge. */
  | { type: 'observe'; pullRequest: ForgePullRequest };

const statusAfter: Partial<Record<EventType, WorkstreamStatus>> = {
  'workstream.shipped': 'shipped',
  'workstream.abandoned': 'abandoned',
  'workstream.reopened': 'open',
};

export function evolveWorkstream(state: WorkstreamState, { type }: EventBody): WorkstreamState {
  return { ...state, status: statusAfter[type] ?? state.status };
}

function observe(
  { id, title, pullRequest: before }: WorkstreamState,
  now: ForgePullRequest,
): EventBody[] {
  const about = { workstreamId: id, title };
  const { number, url, state } = now;
  const events: EventBody[] = [];
  if (before?.number !== number || before.state !== state)
    events.push({
      type: 'workstream.pull_request_changed',
      payload: { ...about, number, url, state },
    });
  const known = new Set(before && feedbackOf(before));
  const count = feedbackOf(now).filter((each) => !known.has(each)).length;
  if (count > 0 && state === 'open')
    events.push({ type: 'workstream.feedback_arrived', payload: { ...about, count } });
  return events;
}

/**
 * The events that a command causes, which are none if it asks for what is so already. A command that
 * the workstream's state does not allow throws the reason.
 */
export function decideWorkstream(state: WorkstreamState, command: WorkstreamCommand): EventBody[] {
  const { status, isDefault, hasUnfinishedTasks } = state;
  const payload = { workstreamId: state.id, title: state.title };
  switch (command.type) {
    case 'abandon':
      if (isDefault) throw notOfDefault('be abandoned');
      if (status === 'shipped') throw workstreamClosed(status);
      return status === 'open' ? [{ type: 'workstream.abandoned', payload }] : [];
    case 'reopen':
      if (status === 'shipped') throw workstreamClosed(status);
      return status === 'abandoned' ? [{ type: 'workstream.reopened', payload }] : [];
    case 'ship':
      return status === 'open' && !isDefault && !hasUnfinishedTasks
        ? [{ type: 'workstream.shipped', payload }]
        : [];
    case 'observe':
      return observe(state, command.pullRequest);
  }
}
