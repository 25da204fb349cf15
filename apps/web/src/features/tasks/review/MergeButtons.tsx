import { type BodyOf, isFinished, type Task } from '@rumo/contract';
import { Button } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { GitBranchPlus, GitMerge, GitPullRequestArrow } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { api } from '../../../api/client.ts';
import { projectQuery } from '../../../api/queries.ts';
import { useSending } from '../../../api/use-sending.ts';
import { workstreamQuery } from '../../../api/workstream-queries.ts';
import { ActionButton } from '../../../components/ActionButton.tsx';
import { ConfirmButton } from '../../../components/ConfirmButton.tsx';
import { nextSending } from '../../../components/workstream-facts.ts';
import { explain } from '../../../locales/explain.ts';
import { useText } from '../../../locales/use-text.ts';
import { paths } from '../../../navigation/paths.ts';
import { useShell } from '../../../shell/use-shell.ts';
import { changedNothing, paramsOfTask } from '../queries.ts';

export interface MergeProps {
  task: Task;
  /** The tasks of its session. */
  all: Task[];
  /** The commit whose diff is on screen, and the message if the person has edited it. */
  merging: BodyOf<'shipTask'>;
}

/** What else the merge can do in the same click: that is, when the task completes its workstream. */
function useShipping({ task, all }: MergeProps): ReturnType<typeof nextSending> {
  const { data: project } = useQuery(projectQuery(task.projectId));
  const { data: workstream } = useQuery(workstreamQuery(task.projectId, task.workstreamId));
  if (project?.role !== 'maintainer' || !workstream || workstream.isDefault) return null;
  const isLast = all.every(
    (other) => other.id === task.id || other.workstreamId !== workstream.id || isFinished(other),
  );
  const hasWork = !changedNothing(task) || workstream.undeliveredTasks > 0;
  return isLast && hasWork ? nextSending(project, workstream) : null;
}

function ShipButton({
  task,
  merging,
  shipping,
}: MergeProps & { shipping: 'open' | 'update' | 'deliver' }): ReactNode {
  const text = useText();
  const navigate = useNavigate();
  const { toast } = useShell();
  const params = paramsOfTask(task);
  const outcome = paths.workstream(task.projectId, task.workstreamId);

  const ship = useSending(task.workstreamId, 'ship', async () => {
    const from = location.pathname;
    const isStillHere = (): boolean => location.pathname === from;
    try {
      await api('shipTask', { params, body: merging });
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      const { status } = await api('getTask', { params }).catch(() => task);
      if (status !== 'merged') {
        toast({ message: explain(text, error) });
        if (status !== 'in_review' && isStillHere())
          await navigate(paths.taskActivity(task.sessionId, task));
        return;
      }
      // The workstream's page keeps saying what went wrong, beside the button that tries again.
      const action = { title: text.workstreams.one, run: async () => navigate(outcome) };
      if (isStillHere()) await navigate(outcome);
      else toast({ message: text.shipping.failed, action });
      throw error;
    }
    if (isStillHere()) await navigate(outcome);
  });
  return (
    <Button
      variant="primary"
      icon={shipping === 'deliver' ? GitBranchPlus : GitPullRequestArrow}
      isPending={ship.isPending}
      onPress={() => ship.mutate()}
    >
      {text.shipping[shipping]}
    </Button>
  );
}

/** With `unsent` comments, merging asks first. */
export function MergeButtons({ unsent, ...props }: MergeProps & { unsent: number }): ReactNode {
  const text = useText().review;
  const navigate = useNavigate();
  const shipping = useShipping(props);
  const { task, merging } = props;

  async function merge(): Promise<void> {
    const from = location.pathname;
    const { status } = await api('mergeTask', { params: paramsOfTask(task), body: merging });
    // A merge can take a while, and the person may have moved on.
    if (location.pathname === from)
      await navigate(
        status === 'merged'
          ? paths.board(task.sessionId)
          : paths.taskActivity(task.sessionId, task),
      );
  }
  if (unsent > 0) {
    return (
      <ConfirmButton
        icon={GitMerge}
        topic="tasks"
        words={text.mergingPastComments(unsent)}
        onConfirm={merge}
      >
        {text.merge}
      </ConfirmButton>
    );
  }
  return (
    <>
      <ActionButton variant={shipping ? 'secondary' : 'primary'} icon={GitMerge} action={merge}>
        {text.merge}
      </ActionButton>
      {shipping && <ShipButton {...props} shipping={shipping} />}
    </>
  );
}
