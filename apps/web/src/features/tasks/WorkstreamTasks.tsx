import { type Project, roleAllows, type Workstream } from '@rumo/contract';
import { Card, Section } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '../../components/Loaded.tsx';
import { useText } from '../../locales/use-text.ts';
import { AddTaskButton } from './AddTaskButton.tsx';
import { BoardColumns } from './BoardColumns.tsx';
import { executionQuery, workstreamTasksQuery } from './queries.ts';

export function WorkstreamTasks({
  project,
  workstream,
}: {
  project: Project;
  workstream: Workstream;
}): ReactNode {
  const text = useText();
  const query = useQuery(workstreamTasksQuery(workstream));
  const { data: execution } = useQuery(executionQuery(project.id));
  const canAdd =
    roleAllows(project.role, 'developer') && workstream.status === 'open' && execution?.session;
  const add = (
    <AddTaskButton project={project} tasks={query.data ?? []} workstreamId={workstream.id} />
  );
  return (
    <Card>
      <Section
        title={text.tasks.title}
        description={text.workstreams.progress(workstream.tasks.merged, workstream.tasks.total)}
        action={canAdd && add}
      >
        <Loaded query={query}>{(tasks) => <BoardColumns tasks={tasks} />}</Loaded>
      </Section>
    </Card>
  );
}
