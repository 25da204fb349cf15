import type { Plan, PlannedTask, Session, SessionEvent } from '@rumo/contract';
import { Badge, Button, Cluster, Notice } from '@rumo/ui';
import { useIsMutating, useMutation } from '@tanstack/react-query';
import { ArrowDown, ArrowUp, Hammer, Pencil, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { useNavigate } from 'react-router-dom';
import { api } from '../../../api/client.ts';
import { paramsOf } from '../../../api/queries.ts';
import { NoCheckNotice } from '../../../components/NoCheckNotice.tsx';
import { ProblemNotice } from '../../../components/ProblemNotice.tsx';
import { WorkstreamProgress } from '../../../components/WorkstreamProgress.tsx';
import { useText } from '../../../locales/use-text.ts';
import { paths } from '../../../navigation/paths.ts';
import { useThreadFacts } from '../transcript/thread-context.ts';
import { DestinationPicker } from './DestinationPicker.tsx';
import { dropTask, moveTask } from './edit-plan.ts';
import styles from './Ideation.module.css';
import { KeptText } from './KeptText.tsx';
import { OffersContext } from './open-offers.ts';
import { EditBriefDialog, EditTaskDialog } from './PlanDialogs.tsx';
import { PlanView } from './PlanView.tsx';
import { ReviseDialog } from './ReviseDialog.tsx';
import { useDestination } from './use-destination.ts';
import { type PlanDraft, usePlanDraft } from './use-plan-draft.ts';

function TaskControls({
  draft: { plan, edit, show },
  task,
}: {
  draft: PlanDraft;
  task: PlannedTask;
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
        onPress={() => edit(moveTask(plan, task, -1))}
      />
      <Button
        variant="quiet"
        icon={ArrowDown}
        aria-label={text.moveDown(title)}
        isDisabled={task === plan.tasks.at(-1)}
        onPress={() => edit(moveTask(plan, task, 1))}
      />
      <Button
        variant="quiet"
        icon={Pencil}
        aria-label={common.editNamed(title)}
        aria-haspopup="dialog"
        onPress={() => show({ type: 'task', task })}
      />
      <Button
        variant="quiet"
        icon={Trash2}
        aria-label={text.drop(title)}
        isDisabled={plan.tasks.length === 1}
        onPress={() => edit(dropTask(plan, task))}
      />
    </div>
  );
}

function OpenPlan({
  session,
  seq,
  proposed,
  workstreamId,
}: {
  session: Session;
  seq: number;
  proposed: Plan;
  /** The workstream that the Criativo means it to continue. */
  workstreamId: string | undefined;
}): ReactNode {
  const text = useText().plan;
  const navigate = useNavigate();
  const draft = usePlanDraft(session.id, seq, proposed);
  const { plan, dialog, show, discard, earlier } = draft;
  const destination = useDestination(session, workstreamId);
  const acceptedSeqs = [...(use(OffersContext)?.accepted.keys() ?? [])];
  const accept = useMutation({
    mutationKey: ['acceptPlan'],
    mutationFn: () =>
      api('acceptPlan', {
        params: paramsOf(session),
        body: { ...plan, ...destination.choice, proposedSeq: seq },
      }),
    onSuccess(accepted) {
      discard();
      destination.forget();
      return navigate(paths.board(accepted.session.id));
    },
  });

  // Editing this plan would overwrite the earlier edits, so the person decides about those first.
  if (earlier) {
    // Going back to a plan that has been accepted would build it twice.
    const isBuilt = acceptedSeqs.some((each) => each >= earlier.seq);
    const choices = (
      <Cluster>
        <Button onPress={earlier.restore}>{text.earlierEdits.restore}</Button>
        <Button onPress={discard}>{text.earlierEdits.discard}</Button>
      </Cluster>
    );
    return (
      <PlanView plan={plan} aside={null}>
        {isBuilt ? (
          <KeptText typed={draft.unsent} onDiscard={discard} />
        ) : (
          <Notice action={choices}>{text.earlierEdits.question}</Notice>
        )}
      </PlanView>
    );
  }

  const editBrief = (
    <Button
      variant="quiet"
      icon={Pencil}
      aria-label={text.editBrief}
      aria-haspopup="dialog"
      onPress={() => show({ type: 'brief', title: plan.title, brief: plan.brief })}
    />
  );
  return (
    <PlanView
      plan={plan}
      aside={editBrief}
      controlsFor={(task) => <TaskControls draft={draft} task={task} />}
    >
      <NoCheckNotice projectId={session.projectId} />
      <DestinationPicker projectId={session.projectId} destination={destination} />
      <ProblemNotice error={accept.error} />
      <Cluster align="end">
        {draft.isEdited && (
          <Button variant="quiet" icon={Undo2} onPress={discard}>
            {text.undoEdits}
          </Button>
        )}
        <Button aria-haspopup="dialog" onPress={() => show({ type: 'revise', wish: '' })}>
          {text.revise}
        </Button>
        <Button
          variant="primary"
          icon={Hammer}
          isPending={accept.isPending}
          onPress={() => accept.mutate()}
        >
          {text.start}
        </Button>
      </Cluster>
      {dialog?.type === 'brief' && (
        <EditBriefDialog draft={draft} title={dialog.title} brief={dialog.brief} />
      )}
      {dialog?.type === 'task' && <EditTaskDialog draft={draft} task={dialog.task} />}
      {dialog?.type === 'revise' && (
        <ReviseDialog session={session} draft={draft} wish={dialog.wish} />
      )}
    </PlanView>
  );
}

function KeptEdits({ seq, proposed }: { seq: number; proposed: Plan }): ReactNode {
  const { unsent, discard } = usePlanDraft(useThreadFacts().session.id, seq, proposed);
  return <KeptText typed={unsent} onDiscard={discard} />;
}

export function PlanCard({ event }: { event: SessionEvent<'plan.proposed'> }): ReactNode {
  const { seq } = event;
  const { workstreamId, ...proposed } = event.payload;
  const { session } = useThreadFacts();
  // A person's own acceptance can close the card before their request returns.
  const isAccepting = useIsMutating({ mutationKey: ['acceptPlan'] }) > 0;
  const text = useText().plan;
  const offers = use(OffersContext);
  if (offers?.planSeq === seq) return <OpenPlan {...{ session, seq, proposed, workstreamId }} />;
  const accepted = offers?.accepted.get(seq);
  return (
    <PlanView
      plan={accepted?.plan ?? proposed}
      aside={
        <Badge tone={accepted && 'accent'}>{accepted ? text.accepted : text.notAccepted}</Badge>
      }
    >
      {accepted && (
        <WorkstreamProgress
          projectId={session.projectId}
          // A plan that names none went to the default workstream, whose id is the project's.
          workstreamId={accepted.workstreamId ?? session.projectId}
        />
      )}
      {offers?.lastPlanSeq === seq && !isAccepting && <KeptEdits seq={seq} proposed={proposed} />}
    </PlanView>
  );
}
