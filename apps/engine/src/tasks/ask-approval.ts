import { randomUUID } from 'node:crypto';
import type { Approval, ApprovalRequest } from '@rumo/contract';
import type { RunContext } from '../runs/run-context.ts';

/** The run is put aside, and is claimed again once a person has answered. So a wait outlasts any restart. */
export class AwaitingApproval extends Error {}

/** Gives the answer if there is one already, as there is for a command that is always allowed. */
export async function askApproval(
  { run, writer }: RunContext,
  request: ApprovalRequest,
): Promise<Approval> {
  const earlier = run.approvals.find(
    ({ command, callSeq }) => command === request.command && callSeq === request.callSeq,
  );
  if (earlier) return earlier;
  const approvalId = randomUUID();
  await writer.write({ type: 'approval.requested', payload: { approvalId, ...request } });
  const approval = await writer.awaitApproval(approvalId, 0);
  if (approval.status === 'pending') throw new AwaitingApproval();
  return approval;
}
