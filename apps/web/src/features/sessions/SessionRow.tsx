import type { Session } from '@rumo/contract';
import { Badge, ListRow, Muted, Spinner } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { projectsQuery } from '../../api/queries.ts';
import { KindBadge } from '../../components/KindBadge.tsx';
import { SessionLabel } from '../../components/SessionLabel.tsx';
import { TimeAgo } from '../../components/TimeAgo.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';

export function SessionRow({
  session,
  projectName,
}: {
  session: Session;
  projectName?: string;
}): ReactNode {
  const text = useText().sessions;
  const { data: projects } = useQuery({ ...projectsQuery, staleTime: Infinity });
  const isInitial = projects?.some(({ initialSessionId }) => initialSessionId === session.id);
  const whileEmpty = isInitial ? text.openedWithProject : text.noMessages;
  const label = (
    <Link to={paths.session(session.id)}>
      <SessionLabel session={session} />
    </Link>
  );
  const aside = (
    <>
      {session.working && (
        <Badge>
          <Spinner />
          {text.working}
        </Badge>
      )}
      {session.status === 'closed' && <Badge>{text.closed}</Badge>}
      <KindBadge kind={session.kind} />
      <Muted>
        <TimeAgo at={session.lastActivityAt} />
      </Muted>
    </>
  );
  const detail = (
    <>
      {projectName && <bdi>{projectName}</bdi>}
      {projectName && ' · '}
      <bdi>{session.firstMessage ?? (session.taskCount === 0 && whileEmpty)}</bdi>
      {session.taskCount > 0 &&
        `${session.firstMessage ? ' · ' : ''}${text.taskCount(session.taskCount)}`}
    </>
  );
  return <ListRow title={label} detail={detail} aside={aside} />;
}
