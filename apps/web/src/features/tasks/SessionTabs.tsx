import type { Session } from '@rumo/contract';
import { Badge } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { TabLinks } from '../../components/TabLinks.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { tasksQuery, waitsForPerson } from './queries.ts';

export function SessionTabs({
  session,
  canWrite,
}: {
  session: Session;
  canWrite: boolean | undefined;
}): ReactNode {
  const text = useText().tasks;
  const { data: tasks = [] } = useQuery(tasksQuery(session));
  const waiting = canWrite ? tasks.filter(waitsForPerson).length : 0;
  const board = (
    <>
      {text.title}
      {tasks.length > 0 && (
        <Badge tone={waiting > 0 ? 'accent' : 'neutral'}>
          {waiting > 0 ? text.needYou(waiting) : tasks.length}
        </Badge>
      )}
    </>
  );
  return (
    <TabLinks
      label={text.sessionViews}
      links={[
        { to: paths.session(session.id), title: text.conversation, end: true },
        { to: paths.board(session.id), title: board },
      ]}
    />
  );
}
