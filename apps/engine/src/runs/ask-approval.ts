import { randomUUID } from 'node:crypto';
import type { ApprovalRequest, SessionApproval } from '@rumo/contract';
import type { RunContext } from './run-context.ts';

/** The run is put aside, and is claimed again once a person has answered. So a wait outlasts any restart. */
export class AwaitingApproval extends Error {}

const pollSeconds = 25;

/** Gives the answer if there is one within `holdSeconds`, as there is at once for a command that is always allowed. */
export async function askApproval(
  { run, writer, signal }: RunContext,
  request: ApprovalRequest,
  holdSeconds = 0,
): Promise<SessionApproval> {
  const earlier = run.approvals.find(
    ({ command, callSeq }) => command === request.command && callSeq === request.callSeq,
  );
  if (earlier) return earlier;
  const approvalId = randomUUID();
  await writer.write({ type: 'approval.requested', payload: { approvalId, ...request } });

  for (let left = holdSeconds; left >= 0; left -= pollSeconds) {
    // Whatever cuts the wait short, the request stands.
    const approval = await writer
      .awaitApproval(approvalId, Math.min(left, pollSeconds), signal)
      .catch(() => null);
    if (!approval) break;
    if (approval.status !== 'pending') return approval;
  }
  throw new AwaitingApproval();
}
