import { countCodePoints, limits, type Session } from '@rumo/contract';
import { Button, Cluster, Notice } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { ArrowUp, Hammer, Lightbulb, Square } from 'lucide-react';
import { type ReactNode, type RefObject, useState } from 'react';
import { api } from '../../../api/client.ts';
import { needsQuery, paramsOf } from '../../../api/queries.ts';
import { useChange } from '../../../api/use-change.ts';
import { NoModelNotice } from '../../../components/NoModelNotice.tsx';
import { ProblemNotice } from '../../../components/ProblemNotice.tsx';
import { useText } from '../../../locales/use-text.ts';
import { useSavedText } from '../../../signed-in/use-saved-text.ts';
import { useLiveMessages, useSignedIn } from '../../../signed-in/use-signed-in.ts';
import styles from './Composer.module.css';
import { MessageField } from './MessageField.tsx';
import { SessionUsage } from './SessionUsage.tsx';
import { useBuild } from './use-build.ts';
import { useUnsent } from './use-unsent.ts';
import { useWorkstreamChoice } from './use-workstream-choice.ts';
import { WorkstreamPicker } from './WorkstreamPicker.tsx';

interface ComposerProps {
  field: RefObject<HTMLTextAreaElement | null>;
  session: Session;
  /** Given, it writes to that task's agent. */
  taskId?: string;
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
  hasIdeationStarted,
  isWorking,
  onSent,
  children,
}: ComposerProps): ReactNode {
  const text = useText().composer;
  const { outbox } = useSignedIn();
  const [typed, setTyped] = useSavedText(`draft ${taskId ?? session.id}`);
  const isIdeaOnItsWay = useUnsent(session, taskId).some(({ held }) => !held);
  const isForCriativo = !taskId && session.kind === 'criativa';
  const startsIdeation = isForCriativo && !hasIdeationStarted && !isIdeaOnItsWay;
  const choice = useWorkstreamChoice(session, isForCriativo);
  const isAnswerAwaited = useQuery(needsQuery).data?.some(
    (need) => need.session.id === session.id && need.awaiting !== null,
  );
  // A task's agent has not seen the conversation, so once there is one, this only adds to work that exists.
  const offersBuild = startsIdeation || (choice?.chosenId !== undefined && !isAnswerAwaited);
  const stop = useChange('session', () =>
    api('stopTurns', { params: paramsOf(session), body: { taskId: 'none' } }),
  );
  // A failure to stop is out of date once Rumo is back, or once the turn has ended.
  useLiveMessages((message) => {
    const hasTurnEnded = message.type === 'event' && message.event.type === 'turn.ended';
    if (stop.error && (message.type === 'connected' || hasTurnEnded)) stop.reset();
  });
  // What has been typed since the request left is not Rumo's to clear.
  const build = useBuild(session, (taken) => taken === typed && setTyped(''));
  // A task takes less than an idea, which is worth saying only to someone who has asked for a task.
  const [wantsTask, setWantsTask] = useState(false);
  const excess = excessOf(typed, limits.messageCharacters);
  const taskExcess = excessOf(typed, limits.descriptionCharacters);
  const isBlank = typed.trim() === '';
  const canSend = excess <= 0 && !build.isPending && (startsIdeation || !isBlank);

  function send(): void {
    outbox.add({
      endpoint: startsIdeation ? 'startIdeation' : 'sendMessage',
      params: paramsOf(session),
      body: { text: typed, taskId },
    });
    setTyped('');
    setWantsTask(false);
    build.reset();
    onSent();
    field.current?.focus();
  }

  function buildNow(): void {
    setWantsTask(true);
    if (taskExcess <= 0) build.start({ text: typed, workstreamId: choice?.chosenId });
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
      <div className={styles.composer}>
        <MessageField
          field={field}
          session={session}
          placeholder={
            startsIdeation ? text.ideaPlaceholder : text.placeholder[taskId ? 'task' : session.kind]
          }
          value={typed}
          onChange={setTyped}
          onEnter={() => canSend && !isBlank && send()}
        />
        <div className={styles.actions}>
          <SessionUsage session={session} taskId={taskId} />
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
          {choice && <WorkstreamPicker projectId={session.projectId} choice={choice} />}
          {children}
          <Cluster align="end">
            {offersBuild && (
              <Button
                icon={Hammer}
                isDisabled={isBlank || isWorking}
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
    </>
  );
}
