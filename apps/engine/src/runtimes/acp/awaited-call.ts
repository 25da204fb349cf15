import type { EventPayload, SessionApproval } from '@rumo/contract';
import type { Call } from '../../history/history.ts';
import type { Turn } from '../runtime.ts';

/** The approval that this turn was waiting for when its agent was ended. */
export function awaitedApproval({ job }: Turn): SessionApproval | undefined {
  return job.run.approvals.findLast(
    ({ cause }) => cause === 'agent_permission' || cause === 'mcp_tool',
  );
}

/** The call that asked for it, which is in the log without a result. */
export function awaitedCall(turn: Turn): Call | undefined {
  const callSeq = awaitedApproval(turn)?.callSeq;
  return turn.history.current.steps
    .flatMap(({ calls }) => calls)
    .find(({ seq, result }) => seq === callSeq && !result);
}

function subjectOf({ input }: EventPayload<'tool.called'>): unknown {
  return input['command'] ?? input['path'] ?? input['title'];
}

/** A call that is made again has a new id, and its model may give it another title. */
export function isSameCall(
  a: EventPayload<'tool.called'>,
  b: EventPayload<'tool.called'>,
): boolean {
  return a.name === b.name && subjectOf(a) === subjectOf(b);
}
