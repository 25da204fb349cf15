import type { Task, TaskDiff } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../../../api/client.ts';
import { useSignedIn } from '../../../signed-in/use-signed-in.ts';
import { checkpointsQuery } from '../by-hand/checkpoints-query.ts';
import { paramsOfTask } from '../queries.ts';

export interface SinceReview {
  /** The person has requested changes to an earlier commit. */
  applies: boolean;
  isOn: boolean;
  setOn: (isOn: boolean) => void;
  /** What has changed since, once it is on and has arrived. */
  diff: TaskDiff | undefined;
  error: Error | null;
}

export function useSinceReview(task: Task, { commit }: TaskDiff): SinceReview {
  const { me } = useSignedIn();
  const { data: checkpoints } = useQuery(checkpointsQuery(task));
  const since = checkpoints?.find(({ reviewedBy }) => reviewedBy.includes(me.id))?.commit;
  const applies = since !== undefined && since !== commit;
  const [isWanted, setOn] = useState(false);
  const isOn = applies && isWanted;
  const { data, error } = useQuery({
    queryKey: ['diff', task.id, commit, 'since', since],
    queryFn: () => api('getTaskDiff', { params: paramsOfTask(task), query: { since } }),
    enabled: isOn,
  });
  // If the task moved on between the two requests, this one's line numbers are not those of the comments.
  return { applies, isOn, setOn, error, diff: isOn && data?.commit === commit ? data : undefined };
}
