import type { Task } from '@rumo/contract';
import { type RefObject, useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { paths } from '../../navigation/paths.ts';

/** The state of a visit to a task by someone who only waits there for its diff. */
export const headingForReview = 'heading for review';

/** Takes such a person to the diff once it is ready, unless they are writing to the agent. */
export function useGoOnToReview(
  task: Task | undefined,
  field: RefObject<HTMLTextAreaElement | null>,
): void {
  const navigate = useNavigate();
  const isHeadingThere = useLocation().state === headingForReview;
  // Where nothing has changed, the agent's reply says more than the diff.
  const hasDiff = task?.status === 'in_review' && task.commit !== task.baseCommit;
  const review = isHeadingThere && hasDiff ? paths.taskChanges(task.sessionId, task) : undefined;
  useEffect(() => {
    if (review && !field.current?.value) void navigate(review, { replace: true });
  }, [review, field, navigate]);
}
