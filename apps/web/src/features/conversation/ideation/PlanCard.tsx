import type { Plan, PlannedTask, Session, SessionEvent } from '@rumo/contract';
import { Badge, Button, Cluster } from '@rumo/ui';
import { useMutation } from '@tanstack/react-query';
import { ArrowDown, ArrowUp, Hammer, Pencil, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { useNavigate } from 'react-router-dom';
import { api } from '../../../api/client.ts';
import { paramsOf } from '../../../api/queries.ts';
import { DialogButton } from '../../../components/DialogButton.tsx';
import { NoCheckNotice } from '../../../components/NoCheckNotice.tsx';
import { ProblemNotice } from '../../../components/ProblemNotice.tsx';
import { useText } from '../../../locales/use-text.ts';
import { paths } from '../../../navigation/paths.ts';
import { useSavedValue } from '../../../signed-in/use-saved-text.ts';
import { dropTask, moveTask } from './edit-plan.ts';
import styles from './Ideation.module.css';
import { OffersContext } from './open-offers.ts';
import { EditBriefDialog, EditTaskDialog } from './PlanDialogs.tsx';
import { PlanView } from './PlanView.tsx';
import { ReviseDialog } from './ReviseDialog.tsx';

function TaskControls({
  plan,
  task,
  onChange,
}: {
  plan: Plan;
  task: PlannedTask;
  onChange: (plan: Plan) => void;
}): ReactNode {
  const { plan: text, common } = useText();
  const { title } = task;
  return (
    <div className={styles.controls}>
      <Button
        variant="quiet"
        icon={ArrowUp}
        aria-label={text.moveUp(title)}
        isDisabled={task === plan.tasks[0]}
        onPress={() => onChange(moveTask(plan, task, -1))}
      />
      <Button
        variant="quiet"
        icon={ArrowDown}
        aria-label={text.moveDown(title)}
        isDisabled={task === plan.tasks.at(-1)}
        onPress={() => onChange(moveTask(plan, task, 1))}
      />
      <DialogButton
        variant="quiet"
        icon={Pencil}
        aria-label={common.editNamed(title)}
        dialog={(close) => <EditTaskDialog {...{ plan, task, onChange }} onClose={close} />}
      />
      <Button
        variant="quiet"
        icon={Trash2}
        aria-label={text.drop(title)}
        isDisabled={plan.tasks.length === 1}
        onPress={() => onChange(dropTask(plan, task))}
      />
    </div>
  );
}

function OpenPlan({
  session,
  seq,
  proposed,
}: {
  session: Session;
  seq: number;
  proposed: Plan;
}): ReactNode {
  const text = useText().plan;
  const navigate = useNavigate();
  const [edited, setEdited] = useSavedValue<Plan>(`plan ${session.id} ${seq}`);
  const plan = edited ?? proposed;
  const accept = useMutation({
    mutationFn: () =>
      api('acceptPlan', { params: paramsOf(session), body: { ...plan, proposedSeq: seq } }),
    onSuccess: (accepted) => navigate(paths.board(accepted.session.id)),
  });
  const editBrief = (
    <DialogButton
      variant="quiet"
      icon={Pencil}
      aria-label={text.editBrief}
      dialog={(close) => <EditBriefDialog plan={plan} onChange={setEdited} onClose={close} />}
    />
  );
  return (
    <PlanView
      plan={plan}
      aside={editBrief}
      controlsFor={(task) => <TaskControls plan={plan} task={task} onChange={setEdited} />}
    >
      <NoCheckNotice projectId={session.projectId} />
      <ProblemNotice error={accept.error} />
      <Cluster align="end">
        {edited && (
          <Button variant="quiet" icon={Undo2} onPress={() => setEdited(null)}>
            {text.undoEdits}
          </Button>
        )}
        <DialogButton
          dialog={(close) => <ReviseDialog session={session} edited={edited} onClose={close} />}
        >
          {text.revise}
        </DialogButton>
        <Button
          variant="primary"
          icon={Hammer}
          isPending={accept.isPending}
          onPress={() => accept.mutate()}
        >
          {text.start}
        </Button>
      </Cluster>
    </PlanView>
  );
}

export function PlanCard({
  event: { seq, payload },
}: {
  event: SessionEvent<'plan.proposed'>;
}): ReactNode {
  const text = useText().plan;
  const offers = use(OffersContext);
  if (offers?.planSeq === seq)
    return <OpenPlan session={offers.session} seq={seq} proposed={payload} />;
  const accepted = offers?.accepted.get(seq);
  return (
    <PlanView
      plan={accepted ?? payload}
      aside={
        <Badge tone={accepted && 'accent'}>{accepted ? text.accepted : text.notAccepted}</Badge>
      }
    />
  );
}
