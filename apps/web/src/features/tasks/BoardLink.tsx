import { buttonClass } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { Kanban } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { executionQuery } from './queries.ts';

/** Leads to all the project's tasks, whichever session runs them. */
export function BoardLink({ projectId }: { projectId: string }): ReactNode {
  const text = useText().tasks;
  const session = useQuery(executionQuery(projectId)).data?.session;
  if (!session) return null;
  return (
    <Link to={paths.board(session.id)} className={buttonClass('quiet')}>
      <Kanban />
      {text.title}
    </Link>
  );
}
