import type { Context } from '../platform/context.ts';
import { invalidFields, RumoError } from '../platform/errors.ts';

export function workstreamClosed(status: string): RumoError {
  const next = status === 'abandoned' ? 'Reopen it to go on.' : 'Open another for further work.';
  return new RumoError('workstream_closed', `This workstream is ${status}. ${next}`);
}

/** Only an open workstream has unfinished tasks. Call this with the project locked. */
export async function assertTakesTasks(
  ctx: Context,
  { projectId, workstreamId }: { projectId: string; workstreamId: string },
): Promise<void> {
  const row = await ctx.db.workstream.findUnique({ where: { id: workstreamId, projectId } });
  if (!row)
    throw invalidFields([{ field: 'workstreamId', message: "must be one of this project's" }]);
  if (row.status !== 'open') throw workstreamClosed(row.status);
}
