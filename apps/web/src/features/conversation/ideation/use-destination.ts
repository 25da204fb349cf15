import type { BodyOf, Session, Workstream } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import { workstreamsQuery } from '../../../api/workstream-queries.ts';
import { isInUse } from '../../../components/workstream-facts.ts';
import { useSavedValue } from '../../../signed-in/use-saved-text.ts';
import { startingPointOf } from '../refs/starting-point.ts';
import { useThreadFacts } from '../transcript/thread-context.ts';

type Choice = Pick<BodyOf<'acceptPlan'>, 'baseBranch'> & { workstreamId: string };

export interface Destination {
  choice: Choice;
  /** The workstreams that the plan could be added to. */
  open: Workstream[];
  choose: (choice: Choice) => void;
  forget: () => void;
}

/**
 * The workstream that the open plan goes to: the person's choice, or else the Criativo's, or else a new
 * one, on the branch that the session is about. Like their edits, their choice outlasts a reload and a newer plan.
 */
export function useDestination(session: Session, proposedId: string | undefined): Destination {
  const [saved, save] = useSavedValue<Choice>(`destination ${session.id}`);
  const open = useQuery(workstreamsQuery(session.projectId, 'open')).data?.filter(isInUse);
  const { sessionRef } = useThreadFacts();
  const { baseBranch } = startingPointOf(sessionRef) ?? {};
  const wanted =
    saved ?? (proposedId ? { workstreamId: proposedId } : { workstreamId: 'new', baseBranch });
  const hasClosed =
    wanted.workstreamId !== 'new' && open?.some(({ id }) => id === wanted.workstreamId) === false;
  return {
    choice: hasClosed ? { workstreamId: 'new' } : wanted,
    open: open ?? [],
    choose: save,
    forget: () => save(null),
  };
}
