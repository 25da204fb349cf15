import type { Session, Workstream } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../../api/client.ts';
import { paramsOf } from '../../../api/queries.ts';
import { useChange } from '../../../api/use-change.ts';
import { workstreamsQuery } from '../../../api/workstream-queries.ts';

export interface WorkstreamChoice {
  offered: Workstream[];
  /** Absent for the base branch. */
  chosenId: string | undefined;
  choose: (workstreamId: string | null) => void;
  error: Error | null;
}

function holdsWork({ tasks, commit, baseCommit }: Workstream): boolean {
  return tasks.merged > 0 && commit !== baseCommit;
}

/**
 * What the Criativo reads, and what "Build it now" adds to. There is no choice while no open workstream holds more
 * than its base.
 */
export function useWorkstreamChoice(session: Session, enabled: boolean): WorkstreamChoice | null {
  const { data: open = [] } = useQuery({ ...workstreamsQuery(session.projectId, 'open'), enabled });
  const change = useChange('session', (workstreamId: string | null) =>
    api('chooseSessionWorkstream', { params: paramsOf(session), body: { workstreamId } }),
  );
  if (!enabled || !open.some(holdsWork)) return null;

  const wantedId = change.isPending ? change.variables : session.workstreamId;
  const chosen = open.find(({ id }) => id === wantedId);
  return {
    offered: open.filter((each) => each === chosen || holdsWork(each)),
    chosenId: chosen?.id,
    choose: change.mutate,
    error: change.error,
  };
}
