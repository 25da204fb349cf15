import type { Session } from '@rumo/contract';
import { Badge } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { needsQuery } from '../../api/queries.ts';
import { TabLinks } from '../../components/TabLinks.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { isListed, tasksQuery, waitsForPerson } from './queries.ts';

export function SessionTabs({
  session,
  canWrite,
}: {
  session: Session;
  canWrite: boolean | undefined;
}): ReactNode {
  const text = useText().tasks;
  const tasks = useQuery(tasksQuery(session)).data?.filter(isListed) ?? [];
  const need = useQuery(needsQuery).data?.find((each) => each.session.id === session.id);
  const waiting = canWrite
    ? tasks.filter(waitsForPerson).length + (need?.workstreams.length ?? 0)
    : 0;
  const board = (
    <>
      {text.title}
      {tasks.length + waiting > 0 && (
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
