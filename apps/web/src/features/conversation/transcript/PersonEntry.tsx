import { type SessionEvent, tagOf, type TurnCauseType } from '@rumo/contract';
import { type CopyType, type Milestone, writeAnswers } from '@rumo/transcript';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { AttachmentList } from '../../../components/attachments/AttachmentList.tsx';
import { TimeAgo } from '../../../components/TimeAgo.tsx';
import { WorkstreamProgress } from '../../../components/WorkstreamProgress.tsx';
import { type Catalogue, useText } from '../../../locales/use-text.ts';
import { paths } from '../../../navigation/paths.ts';
import { HashtagLink } from '../HashtagLink.tsx';
import { TaskDescription } from '../ideation/TaskDescription.tsx';
import { useActorName } from '../use-actor-name.ts';
import { Bubble } from './Bubble.tsx';
import { useThreadFacts } from './thread-context.ts';
import styles from './Turn.module.css';

type Deed = Exclude<Milestone, { type: CopyType }> | SessionEvent<TurnCauseType | 'task.reviewed'>;

/** What a deed leads to, or produced. */
function objectOf(
  { type, payload, sessionId }: Deed,
  projectId: string,
  text: Catalogue,
): ReactNode {
  switch (type) {
    case 'session.promoted':
      return <HashtagLink tag={tagOf(payload.toSessionId)} />;
    case 'history.forked':
    case 'promotion.received':
    case 'plan.received':
      return <HashtagLink tag={tagOf(payload.fromSessionId)} />;
    case 'plan.accepted': {
      const { executionSessionId: id } = payload;
      return id === sessionId ? (
        <Link to={paths.board(id)}>{text.tasks.thisBoard}</Link>
      ) : (
        <HashtagLink tag={tagOf(id)} to={paths.board} />
      );
    }
    case 'execution.delivered':
      return <code>{payload.branch}</code>;
    case 'task.edited':
      return <code>{payload.path}</code>;
    case 'task.restored':
      return <code>{payload.checkpoint.slice(0, 7)}</code>;
    case 'workstream.shipped':
    case 'workstream.abandoned':
    case 'workstream.reopened':
    case 'workstream.pull_request_changed':
    case 'workstream.feedback_arrived':
      return (
        <Link to={paths.workstream(projectId, payload.workstreamId)}>
          <bdi>{payload.title}</bdi>
        </Link>
      );
    default:
      return null;
  }
}

function wordsOf({ type, payload }: Deed, text: Catalogue): string[] {
  switch (type) {
    case 'questions.answered':
      return [writeAnswers(payload.answers, text.questions.skipped)];
    case 'task.changes_requested':
      return [
        payload.text,
        ...payload.comments.map(
          ({ path, startLine, line, text: said }) =>
            `${path}:${startLine ? `${startLine}-` : ''}${line}\n${said}`,
        ),
      ];
    case 'approval.decided':
      return [payload.reason ?? ''];
    default:
      return 'text' in payload ? [payload.text ?? ''] : [];
  }
}

function describe(event: Deed, name: string, catalogue: Catalogue): string {
  const { conversation: text, checks, questions } = catalogue;
  if (event.type === 'task.blocked' && event.payload.code === 'question') return questions.badge;
  if (event.type === 'task.returned' && event.payload.baseFails) return checks.returnedWithBase;
  if (event.type === 'task.merge_requested' && event.payload.pastFailingCheck)
    return checks.mergedPast(name);
  if (event.type === 'task.returned') return text.returned[event.payload.reason];
  if (event.type === 'task.created' && event.payload.origin === 'check') return text.checksFirst;
  if (event.type === 'workstream.feedback_arrived') return text.feedback(event.payload.count);
  if (event.type === 'workstream.pull_request_changed')
    return text.pullRequest[event.payload.state](event.payload.number);
  if (event.type !== 'approval.decided') return text.deeds[event.type](name);
  return event.actor.kind === 'system'
    ? text.alwaysAllowed
    : text.decisions[event.payload.always ? 'always' : event.payload.decision](name);
}

/** Something a person said, in a bubble, or that they or Rumo did, in a line. */
export function PersonEntry({ event }: { event: Deed }): ReactNode {
  const text = useText();
  const { projectId } = useThreadFacts().session;
  const name = useActorName(event.actor);
  const said = wordsOf(event, text).filter(Boolean).join('\n\n');
  const attachments = 'attachments' in event.payload ? event.payload.attachments : undefined;
  const isQuestion = event.type === 'message.sent' || event.type === 'ideation.started';
  const question = isQuestion ? { ...event.payload, text: said } : undefined;
  const object = objectOf(event, projectId, text);
  const byline = (
    <>
      <bdi>{describe(event, name, text)}</bdi>
      {object && ' '}
      {object} · <TimeAgo at={event.createdAt} />
    </>
  );
  if (event.type === 'workstream.requested')
    return (
      <>
        <Bubble seq={event.seq} {...{ said, attachments, byline }} />
        <div className={styles.outcome}>
          <WorkstreamProgress projectId={projectId} workstreamId={event.payload.workstreamId} />
        </div>
      </>
    );
  if (event.type === 'task.created' && event.payload.origin !== 'check')
    return (
      <div className={styles.assignment}>
        <TaskDescription task={event.payload} />
        <AttachmentList projectId={projectId} attachments={attachments} />
        <p className={styles.byline}>{byline}</p>
      </div>
    );
  return said || attachments ? (
    <Bubble seq={event.seq} {...{ said, attachments, question, byline }} />
  ) : (
    <p className={styles.milestone}>{byline}</p>
  );
}
