import type { Task, Workstream } from '@rumo/contract';
import { Cluster, Disclosure, Muted, Stack } from '@rumo/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { workstreamTitle } from '../../components/workstream-facts.ts';
import { WorkstreamLink } from '../../components/WorkstreamLink.tsx';
import { WorkstreamState } from '../../components/WorkstreamState.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import styles from './Board.module.css';
import { BoardColumns } from './BoardColumns.tsx';

function Group({
  workstream,
  children,
}: {
  workstream: Workstream;
  children?: ReactNode;
}): ReactNode {
  const text = useText();
  const { projectId, id, tasks } = workstream;
  return (
    <section aria-label={workstreamTitle(workstream, text)} className={styles.workstream}>
      <header>
        <h2>
          <WorkstreamLink workstream={workstream} />
        </h2>
        <Cluster>
          <WorkstreamState workstream={workstream} />
          {tasks.merged > 0 && (
            <Muted>
              <Link to={paths.workstreamChanges(projectId, id)}>{text.workstreams.wholeDiff}</Link>
            </Muted>
          )}
        </Cluster>
      </header>
      {children}
    </section>
  );
}

/** Each open workstream with its tasks, and the others folded away. */
export function WorkstreamGroups({
  workstreams,
  tasks,
}: {
  workstreams: Workstream[];
  tasks: Task[];
}): ReactNode {
  const text = useText().workstreams;
  const open = workstreams.filter(({ status }) => status === 'open');
  const finished = workstreams.filter(({ status }) => status !== 'open');
  return (
    <Stack gap="wide">
      {open.map((workstream) => (
        <Group key={workstream.id} workstream={workstream}>
          <BoardColumns
            tasks={tasks.filter(({ workstreamId }) => workstreamId === workstream.id)}
          />
        </Group>
      ))}
      {finished.length > 0 && (
        <Disclosure title={text.finished(finished.length)}>
          <Stack>
            {finished.map((workstream) => (
              <Group key={workstream.id} workstream={workstream} />
            ))}
          </Stack>
        </Disclosure>
      )}
    </Stack>
  );
}
