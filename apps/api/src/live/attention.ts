import type { EventType, ServerMessage, SessionEvent } from '@rumo/contract';

const taskWaits: EventType[] = [
  'approval.requested',
  'task.submitted',
  'task.blocked',
  'workstream.feedback_arrived',
];

/** Word of an event that a person may want to hear of without following its session. */
export function attentionAfter(projectId: string, event: SessionEvent): ServerMessage | null {
  const message = {
    type: 'attention',
    projectId,
    sessionId: event.sessionId,
    seq: event.seq,
  } as const;
  if (taskWaits.includes(event.type)) return { ...message, about: 'task' };
  const endedByItself = event.type === 'turn.ended' && event.payload.outcome !== 'stopped';
  return endedByItself && event.taskId === null ? { ...message, about: 'turn' } : null;
}
