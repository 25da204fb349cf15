import type { Task } from '@rumo/contract';
import { Cluster, Muted } from '@rumo/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { TaskStatusBadge } from '../../components/TaskStatusBadge.tsx';
import { type Catalogue, useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import styles from './Board.module.css';
import { changedNothing, isCheckOfWorkstream, isListed, waitsForPerson } from './queries.ts';

const columns = {
  queued: ({ status }: Task) => status === 'queued',
  working: ({ status }: Task) => status === 'working',
  needsYou: waitsForPerson,
  done: ({ status }: Task) => status === 'merged',
  cancelled: ({ status }: Task) => status === 'cancelled',
};

function whyItWaits(task: Task, text: Catalogue): string | undefined {
  const { blocker, check } = task;
  if (task.status === 'in_review' && isCheckOfWorkstream(task)) return text.delivery.passesCheck;
  if (changedNothing(task)) return text.review.empty.atEnd.title;
  if (blocker?.code === 'check_failed' && isCheckOfWorkstream(task))
    return text.delivery.failsCheck;
  if (blocker?.code === 'check_failed' && check?.baseFails && !check.newFailures?.length)
    return text.checks.baseFails;
  if (blocker?.code === 'check_failed' && task.isByHand) return text.checks.failsByHand;
  return blocker ? text.blockers[blocker.code] : undefined;
}

function TaskCard({ task, all }: { task: Task; all: Task[] }): ReactNode {
  const text = useText();
  const after = all.filter(({ id }) => task.dependsOn.includes(id)).map(({ number }) => number);
  const facts = [after.length > 0 && text.tasks.after(after), text.usage.total(task.usage)].filter(
    Boolean,
  );
  const reason = whyItWaits(task, text);
  return (
    <li className={styles.card}>
      <Link to={paths.task(task.sessionId, task)}>
        <span className={styles.number}>{task.number}</span> <bdi>{task.title}</bdi>
      </Link>
      {reason && <p className={styles.reason}>{reason}</p>}
      <Cluster>
        <TaskStatusBadge task={task} />
        <Muted>{facts.join(' · ')}</Muted>
      </Cluster>
    </li>
  );
}

/** Only the columns that hold something, since most workstreams have few tasks. */
export function BoardColumns({ tasks }: { tasks: Task[] }): ReactNode {
  const text = useText().tasks.columns;
  const listed = tasks.filter(isListed);
  if (listed.length === 0) return null;
  return (
    <div className={styles.columns}>
      {(['queued', 'working', 'needsYou', 'done', 'cancelled'] as const).map((name) => {
        const own = listed.filter(columns[name]);
        if (own.length === 0) return null;
        return (
          <section key={name} aria-label={text[name]} className={styles.column} data-column={name}>
            <h3>
              {text[name]} <span className={styles.number}>{own.length}</span>
            </h3>
            <ul>
              {own.map((task) => (
                <TaskCard key={task.id} task={task} all={tasks} />
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}
