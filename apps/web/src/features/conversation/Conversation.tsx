import { agentOfKind, isFinished, type Session, type Task } from '@rumo/contract';
import { hasOpenTurn } from '@rumo/transcript';
import { Notice } from '@rumo/ui';
import { type ReactNode, useRef } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Loaded } from '../../components/Loaded.tsx';
import { useText } from '../../locales/use-text.ts';
import { Composer } from './composer/Composer.tsx';
import { ConnectionPicker } from './composer/ConnectionPicker.tsx';
import { UnsentMessages } from './composer/UnsentMessages.tsx';
import styles from './Conversation.module.css';
import { PromoteButton } from './PromoteButton.tsx';
import { useSessionRef } from './refs/use-session-ref.ts';
import { ReplyAnnouncer } from './ReplyAnnouncer.tsx';
import type { RowListHandle } from './transcript/RowList.tsx';
import { Transcript } from './transcript/Transcript.tsx';
import { useGoOnToReview } from './use-go-on-to-review.ts';
import { useReadingPosition } from './use-reading-position.ts';
import type { SessionLog } from './use-session-log.ts';
import { useThread } from './use-thread.ts';

interface ConversationProps {
  session: Session;
  log: SessionLog;
  /** `undefined` until the person's role is known. */
  canWrite: boolean | undefined;
  /** Given, this is the conversation with that task's agent. */
  task?: Task;
  /** What waits for the person, above the composer. */
  children?: ReactNode;
}

export function Conversation({
  session,
  log,
  canWrite,
  task,
  children,
}: ConversationProps): ReactNode {
  const { conversation: text, agents } = useText();
  const [search, setSearch] = useSearchParams();
  const linkedSeq = Number(/^\d+/.exec(search.get('at') ?? '')?.[0]) || undefined;
  const { resumed, remember, leave } = useReadingPosition(task?.id ?? session.id, linkedSeq);
  const at = resumed?.seq ?? linkedSeq;
  const thread = useThread(session, log, task?.id ?? null, at);
  const sessionRef = useSessionRef(session, thread.events);
  const rows = useRef<RowListHandle>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  useGoOnToReview(task, field);

  const isClosed = session.status === 'closed';
  const canTalk = canWrite === true && !isClosed && !(task && isFinished(task));
  const promote = session.kind === 'consultiva' && session.lastSeq + thread.live.length > 0 && (
    <PromoteButton session={session} />
  );

  function showLatest(): void {
    leave();
    if (linkedSeq) setSearch({}, { replace: true });
    else rows.current?.jumpToEnd();
  }

  return (
    <>
      {thread.opening ? (
        <div className={styles.loading}>
          <Loaded query={{ data: undefined, ...thread.opening }}>{() => null}</Loaded>
        </div>
      ) : (
        <Transcript
          key={at}
          ref={rows}
          {...{ session, sessionRef, task, canTalk, thread, at }}
          canFork={canWrite === true && !task}
          resumed={resumed}
          onMove={remember}
          query={search.get('q') ?? ''}
          onJumpToLatest={() => {
            showLatest();
            // The button goes, and must not take the focus with it.
            if (matchMedia('(pointer: fine)').matches) field.current?.focus();
          }}
        />
      )}
      <ReplyAnnouncer
        events={thread.live}
        agent={agents[task ? 'dev' : agentOfKind[session.kind]]}
      />
      <div className={styles.foot}>
        {children}
        <UnsentMessages session={session} taskId={task?.id} canTalk={canTalk} />
        {canTalk && (
          <Composer
            field={field}
            session={session}
            taskId={task?.id}
            sessionRef={sessionRef}
            hasIdeationStarted={
              session.ideationStarted || thread.live.some(({ type }) => type === 'ideation.started')
            }
            isWorking={!task && hasOpenTurn(thread.later ? thread.live : thread.events)}
            onSent={showLatest}
          >
            {promote}
            <ConnectionPicker session={session} task={task} />
          </Composer>
        )}
        {canWrite === false && <Notice>{text.readOnly}</Notice>}
        {canWrite && isClosed && <Notice action={promote}>{text.closed}</Notice>}
      </div>
    </>
  );
}
