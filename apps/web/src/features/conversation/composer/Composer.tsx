import { countCodePoints, limits, type RefChoice, type Session } from '@rumo/contract';
import { Button, Cluster, Muted, Notice } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { ArrowUp, Hammer, Lightbulb, Square } from 'lucide-react';
import { type ReactNode, type RefObject, useState } from 'react';
import { api } from '../../../api/client.ts';
import { needsQuery, paramsOf, projectQuery } from '../../../api/queries.ts';
import { useChange } from '../../../api/use-change.ts';
import { AttachButton } from '../../../components/attachments/AttachButton.tsx';
import { AttachmentArea } from '../../../components/attachments/AttachmentArea.tsx';
import { AttachmentChips } from '../../../components/attachments/AttachmentChips.tsx';
import { useAttachments } from '../../../components/attachments/use-attachments.ts';
import { NoModelNotice } from '../../../components/NoModelNotice.tsx';
import { ProblemNotice } from '../../../components/ProblemNotice.tsx';
import { useText } from '../../../locales/use-text.ts';
import { namesOfDraft } from '../../../signed-in/message-draft.ts';
import { useSavedText } from '../../../signed-in/use-saved-text.ts';
import { useLiveMessages, useSignedIn } from '../../../signed-in/use-signed-in.ts';
import { RefPicker } from '../refs/RefPicker.tsx';
import { startingPointOf } from '../refs/starting-point.ts';
import { useDraftRef } from '../refs/use-draft-ref.ts';
import styles from './Composer.module.css';
import { MessageField } from './MessageField.tsx';
import { SessionUsage } from './SessionUsage.tsx';
import { useBuild } from './use-build.ts';
import { useUnsent } from './use-unsent.ts';

interface ComposerProps {
  field: RefObject<HTMLTextAreaElement | null>;
  session: Session;
  /** Given, it writes to that task's agent. */
  taskId?: string;
  sessionRef: RefChoice | null;
  hasIdeationStarted: boolean;
  isWorking: boolean;
  onSent: () => void;
  /** Further actions. */
  children?: ReactNode;
}

function excessOf(typed: string, limit: number): number {
  return typed.length > limit ? countCodePoints(typed) - limit : 0;
}

export function Composer({
  field,
  session,
  taskId,
  sessionRef,
  hasIdeationStarted,
  isWorking,
  onSent,
  children,
}: ComposerProps): ReactNode {
  const { composer: text, refs } = useText();
  const { outbox, me } = useSignedIn();
  const { data: project } = useQuery(projectQuery(session.projectId));
  const names = namesOfDraft(taskId ?? session.id);
  const [typed, setTyped] = useSavedText(names.text);
  const attachments = useAttachments({
    projectId: session.projectId,
    savedAs: names.attachments,
    field: { text: typed, limit: limits.messageCharacters, change: setTyped },
  });
  const draftRef = useDraftRef(session, sessionRef);
  const startingPoint = startingPointOf(draftRef.about);
  const isIdeaOnItsWay = useUnsent(session, taskId).some(({ held }) => !held);
  const isForCriativo = !taskId && session.kind === 'criativa';
  const startsIdeation = isForCriativo && !hasIdeationStarted && !isIdeaOnItsWay;
  const isAnswerAwaited = useQuery(needsQuery).data?.some(
    (need) => need.session.id === session.id && need.awaiting !== null,
  );
  // A task's agent has not seen the conversation, so once there is one, this only adds to work that exists.
  const offersBuild =
    startsIdeation ||
    (isForCriativo && startingPoint?.workstreamId !== undefined && !isAnswerAwaited);
  const stop = useChange('session', () =>
    api('stopTurns', { params: paramsOf(session), body: { taskId: 'none' } }),
  );
  // A failure to stop is out of date once Rumo is back, or once the turn has ended.
  useLiveMessages((message) => {
    const hasTurnEnded = message.type === 'event' && message.event.type === 'turn.ended';
    if (stop.error && (message.type === 'connected' || hasTurnEnded)) stop.reset();
  });
  // What has been typed since the request left is not Rumo's to clear.
  const build = useBuild(session, (taken) => {
    setTyped((current) => (current === taken.text ? '' : current));
    for (const each of attachments.attached)
      if (taken.attachmentIds?.includes(each.id)) attachments.remove(each);
  });
  // A task takes less than an idea, which is worth saying only to someone who has asked for a task.
  const [wantsTask, setWantsTask] = useState(false);
  const excess = excessOf(typed, limits.messageCharacters);
  const taskExcess = excessOf(typed, limits.descriptionCharacters);
  const isBlank = typed.trim() === '';
  const isEmpty = isBlank && !attachments.ids;
  const isBusy = build.isPending || attachments.isUploading;
  const canSend = excess <= 0 && !isBusy && (startsIdeation || !isEmpty);

  function send(): void {
    outbox.add({
      endpoint: startsIdeation ? 'startIdeation' : 'sendMessage',
      params: paramsOf(session),
      body: { text: typed, taskId, ref: taskId ? undefined : draftRef.change },
      attachments: attachments.attached,
    });
    attachments.clear();
    setTyped('');
    setWantsTask(false);
    build.reset();
    onSent();
    field.current?.focus();
  }

  function buildNow(): void {
    setWantsTask(true);
    if (taskExcess <= 0)
      build.start({ text: typed, attachmentIds: attachments.ids, ...startingPoint });
  }

  return (
    <>
      <NoModelNotice />
      <ProblemNotice error={stop.error} />
      <ProblemNotice error={build.error} />
      {excess > 0 && <Notice tone="danger">{text.tooLong(excess)}</Notice>}
      {wantsTask && taskExcess > 0 && (
        <Notice tone="danger">{text.tooLongToBuild(taskExcess)}</Notice>
      )}
      <AttachmentArea attachments={attachments}>
        <div className={styles.composer}>
          <AttachmentChips attachments={attachments} />
          <MessageField
            field={field}
            session={session}
            filesOf={taskId ? undefined : draftRef.about?.ref}
            placeholder={
              startsIdeation
                ? text.ideaPlaceholder
                : text.placeholder[taskId ? 'task' : session.kind]
            }
            value={typed}
            onChange={setTyped}
            onEnter={() => canSend && !isEmpty && send()}
          />
          <div className={styles.actions}>
            <div className={styles.about}>
              <AttachButton isLabelHidden attachments={attachments} />
              {!taskId && project && (
                <RefPicker
                  project={project}
                  draft={draftRef}
                  onChosen={() => field.current?.focus()}
                />
              )}
              <SessionUsage session={session} taskId={taskId} />
            </div>
            {/* It keeps its place while it is hidden, so that a second click lands on nothing else. */}
            {!taskId && !startsIdeation && (
              <Button
                icon={Square}
                style={{ visibility: isWorking ? undefined : 'hidden' }}
                isDisabled={!isWorking}
                isPending={stop.isPending}
                onPress={() => stop.mutate(undefined, { onSuccess: () => field.current?.focus() })}
              >
                {text.stop}
              </Button>
            )}
            {children}
            <Cluster align="end">
              {offersBuild && (
                <Button
                  icon={Hammer}
                  isDisabled={isBlank || isWorking || attachments.isUploading}
                  isPending={build.isPending}
                  onPress={buildNow}
                >
                  {text.buildNow}
                </Button>
              )}
              <Button
                variant="primary"
                icon={startsIdeation ? Lightbulb : ArrowUp}
                isDisabled={!canSend}
                onPress={send}
              >
                {startsIdeation ? text.startIdeation : text.send}
              </Button>
            </Cluster>
          </div>
        </div>
      </AttachmentArea>
      {!taskId && !me.admin && draftRef.about?.kind === 'working' && (
        <Muted>{refs.lastSnapshot}</Muted>
      )}
      {isForCriativo && project && !startingPoint && (
        <Muted>{refs.startsFromBase(project.baseBranch)}</Muted>
      )}
    </>
  );
}
