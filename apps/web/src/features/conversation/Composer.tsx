import { countCodePoints, limits, type Session, type SessionEvent } from '@rumo/contract';
import { Button, isComposing, Notice } from '@rumo/ui';
import { ArrowUp, Lightbulb, Square } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { NoModelNotice } from '../../components/NoModelNotice.tsx';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { api } from '../../lib/api.ts';
import { paramsOf } from '../../lib/queries.ts';
import { useLiveMessages } from '../../lib/signed-in.ts';
import { useText } from '../../lib/text.ts';
import { useChange } from '../../lib/use-change.ts';
import styles from './Composer.module.css';
import { SessionUsage } from './SessionUsage.tsx';
import { useOutgoing } from './use-outgoing.ts';

/** An on-screen keyboard has no Shift+Enter, and opening it unasked covers half the page. */
const isTouchScreen = (): boolean => matchMedia('(pointer: coarse)').matches;

interface ComposerProps {
  session: Session;
  /** Given, it writes to that task's agent. */
  taskId?: string;
  events: SessionEvent[];
  isWorking: boolean;
  onSent: () => void;
  /** Further actions. */
  children?: ReactNode;
}

export function Composer({
  session,
  taskId,
  events,
  isWorking,
  onSent,
  children,
}: ComposerProps): ReactNode {
  const text = useText().composer;
  const field = useRef<HTMLTextAreaElement>(null);
  const { typed, setTyped, startsIdeation, send } = useOutgoing(session, taskId, events);
  const stop = useChange('session', () =>
    api('stopTurns', { params: paramsOf(session), body: { taskId: 'none' } }),
  );
  // "Rumo did not answer" is no longer so once it is back.
  useLiveMessages(({ type }) => type === 'connected' && send.isError && send.reset());
  const excess =
    typed.length > limits.messageCharacters ? countCodePoints(typed) - limits.messageCharacters : 0;
  const isBlank = typed.trim() === '';
  const canSend = excess <= 0 && (startsIdeation || !isBlank);

  function submit(): void {
    if (canSend && !send.isPending) send.mutate(typed, { onSuccess: onSent });
    field.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || isComposing(event) || isTouchScreen()) return;
    event.preventDefault();
    if (!isBlank) submit();
  }

  return (
    <>
      <NoModelNotice />
      <ProblemNotice error={send.error ?? stop.error} />
      {excess > 0 && <Notice tone="danger">{text.tooLong(excess)}</Notice>}
      <div className={styles.composer}>
        <textarea
          ref={field}
          rows={2}
          dir="auto"
          autoFocus={!isTouchScreen() && document.activeElement === document.body}
          aria-label={text.label}
          placeholder={
            startsIdeation ? text.ideaPlaceholder : text.placeholder[taskId ? 'task' : session.kind]
          }
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={onKeyDown}
        />
        <div className={styles.actions}>
          <SessionUsage session={session} taskId={taskId} />
          {children}
          {isWorking && (
            <Button
              icon={Square}
              isPending={stop.isPending}
              onPress={() => stop.mutate(undefined, { onSuccess: () => field.current?.focus() })}
            >
              {text.stop}
            </Button>
          )}
          <Button
            variant="primary"
            icon={startsIdeation ? Lightbulb : ArrowUp}
            isDisabled={!canSend}
            isPending={send.isPending}
            onPress={submit}
          >
            {startsIdeation ? text.startIdeation : text.send}
          </Button>
        </div>
      </div>
    </>
  );
}
