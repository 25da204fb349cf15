import {
  hashtagOf,
  type SessionEvent,
  sessionLabel,
  tagOf,
  type TurnCauseType,
} from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { TimeAgo } from '../../components/TimeAgo.tsx';
import { paths } from '../../lib/paths.ts';
import { sessionQuery } from '../../lib/queries.ts';
import { type Catalogue, useText } from '../../lib/text.ts';
import type { Milestone } from './fold-transcript.ts';
import { TaskDescription } from './ideation/TaskDescription.tsx';
import styles from './Turn.module.css';
import { useActorName } from './use-actor-name.ts';

type Deed = Exclude<Milestone, { type: 'promotion.copied' }> | SessionEvent<TurnCauseType>;

function SessionLink({ id, to = paths.session(id) }: { id: string; to?: string }): ReactNode {
  const { data: session } = useQuery(sessionQuery(tagOf(id)));
  return (
    <Link to={to}>
      <bdi>{session ? sessionLabel(session) : hashtagOf(id)}</bdi>
    </Link>
  );
}

/** What a deed leads to, or produced. */
function objectOf({ type, payload, sessionId }: Deed, text: Catalogue): ReactNode {
  switch (type) {
    case 'session.promoted':
      return <SessionLink id={payload.toSessionId} />;
    case 'promotion.received':
    case 'plan.received':
      return <SessionLink id={payload.fromSessionId} />;
    case 'plan.accepted': {
      const { executionSessionId: id } = payload;
      return id === sessionId ? (
        <Link to={paths.board(id)}>{text.tasks.thisBoard}</Link>
      ) : (
        <SessionLink id={id} to={paths.board(id)} />
      );
    }
    case 'execution.delivered':
      return <code>{payload.branch}</code>;
    default:
      return null;
  }
}

function wordsOf({ type, payload }: Deed, text: Catalogue): string[] {
  switch (type) {
    case 'questions.answered':
      return payload.answers.map(
        ({ question, answer }) => `${question}\n→ ${answer || text.questions.skipped}`,
      );
    case 'task.changes_requested':
      return [
        payload.text,
        ...payload.comments.map((comment) => `${comment.path}:${comment.line}\n${comment.text}`),
      ];
    case 'approval.decided':
      return [payload.reason ?? ''];
    default:
      return 'text' in payload ? [payload.text ?? ''] : [];
  }
}

function describe(event: Deed, name: string, { conversation: text }: Catalogue): string {
  if (event.type === 'task.returned') return text.returned[event.payload.reason];
  if (event.type !== 'approval.decided') return text.deeds[event.type](name);
  return event.actor.kind === 'system'
    ? text.alwaysAllowed
    : text.decisions[event.payload.always ? 'always' : event.payload.decision](name);
}

export function Bubble({ said, byline }: { said: string; byline: ReactNode }): ReactNode {
  return (
    <div className={styles.message}>
      <p dir="auto" className={styles.bubble}>
        {said}
      </p>
      <p className={styles.byline}>{byline}</p>
    </div>
  );
}

/** Something a person said, in a bubble, or that they or Rumo did, in a line. */
export function PersonEntry({ event }: { event: Deed }): ReactNode {
  const text = useText();
  const name = useActorName(event.actor);
  const said = wordsOf(event, text).filter(Boolean).join('\n\n');
  const object = objectOf(event, text);
  const byline = (
    <>
      <bdi>{describe(event, name, text)}</bdi>
      {object && ' '}
      {object} · <TimeAgo at={event.createdAt} />
    </>
  );
  if (event.type === 'task.created')
    return (
      <div className={styles.assignment}>
        <TaskDescription task={event.payload} />
        <p className={styles.byline}>{byline}</p>
      </div>
    );
  return said ? (
    <Bubble said={said} byline={byline} />
  ) : (
    <p className={styles.milestone}>{byline}</p>
  );
}
