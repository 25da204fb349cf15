import type { BodyOf } from '@rumo/contract';
import { branchForTitle, isBranchFree, isBranchName } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { WorkstreamRow } from '../platform/database/client.ts';
import { invalidFields, RumoError } from '../platform/errors.ts';
import { cancelBaseMerges } from '../tasks/cancel-tasks.ts';
import { listReservedBranches } from './branches.ts';
import { findBranches } from './open-workstream.ts';
import { changeWorkstream } from './record.ts';
import { getWorkstreamRow, isDefault, notOfDefault, type WorkstreamKey } from './rows.ts';

type Changes = BodyOf<'updateWorkstream'>;

function badBranch(message: string): RumoError {
  return invalidFields([{ field: 'branch', message }]);
}

function assertMayMove(
  row: WorkstreamRow,
  { branch = row.branch ?? undefined, baseBranch = row.baseBranch }: Changes,
  sourceBranches: string[],
): void {
  if ((branch ?? null) === row.branch && baseBranch === row.baseBranch) return;
  if (isDefault(row)) throw notOfDefault('have a branch, or another base branch than the project');
  // A workstream that was stacked on another's branch needs a new base once that is merged and deleted.
  const hasLostBase = branch === row.branch && !sourceBranches.includes(row.baseBranch);
  if (row.branchCommit !== null && !hasLostBase) {
    throw new RumoError(
      'already_delivered',
      `This workstream has been delivered to ${row.branch}, so its branch and its base branch stay as they are.`,
    );
  }
}

/** A branch that still has the name that Rumo gave it follows the title. */
export function branchAfterRename(
  row: WorkstreamRow,
  title: string,
  taken: string[],
): string | undefined {
  const follows = row.sentCommit === null && row.branch === branchForTitle(row.title, taken);
  return follows ? branchForTitle(title, taken) : undefined;
}

function chooseBranch(
  row: WorkstreamRow,
  { title, branch }: Changes,
  taken: string[],
): string | undefined {
  if (branch === undefined) return title && branchAfterRename(row, title, taken);
  if (branch !== row.branch && !isBranchFree(branch, taken))
    throw badBranch('must be a name that no other branch or workstream has');
  return branch;
}

export async function updateWorkstream(
  outer: Context,
  key: WorkstreamKey,
  changes: Changes,
): Promise<void> {
  const { projectId, workstreamId: id } = key;
  const { title, baseBranch } = changes;
  await getWorkstreamRow(outer, key);
  if (changes.branch !== undefined && !(await isBranchName(changes.branch)))
    throw badBranch(
      'must be letters and digits, with - _ . + or / between them, and no name that git keeps for itself',
    );
  const { sourceBranches } = await findBranches(outer, projectId, baseBranch);

  await changeWorkstream(outer, key, async (ctx, row) => {
    assertMayMove(row, changes, sourceBranches);
    const branch = chooseBranch(row, changes, [
      ...sourceBranches,
      ...(await listReservedBranches(ctx, projectId, id)),
    ]);
    await ctx.db.workstream.update({
      where: { id },
      data: { title, baseBranch, branch, isUnnamed: row.isUnnamed && title === undefined },
    });
    if (baseBranch && baseBranch !== row.baseBranch) await cancelBaseMerges(ctx, id);
  });
}
