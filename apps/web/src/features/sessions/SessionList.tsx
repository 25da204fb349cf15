import type { Project, Session, SessionKind, SessionStatus } from '@rumo/contract';
import { Card, EmptyState, List, Stack } from '@rumo/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { kindIcons } from '../../components/KindBadge.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { NextPage } from '../../components/NextPage.tsx';
import { useText } from '../../locales/use-text.ts';
import { SessionRow } from './SessionRow.tsx';

const pageSize = 25;

interface SessionListProps {
  projectId?: string;
  kind?: SessionKind;
  status?: SessionStatus;
  /** Given, this is the dashboard's list: by last activity, and each row names its project. */
  projects?: Project[];
}

export function SessionList({ projectId, kind, status, projects }: SessionListProps): ReactNode {
  const { sessions: text, filters } = useText();
  const list = useInfiniteQuery({
    queryKey: ['sessions', projects ? 'recent' : 'newest', projectId, kind, status],
    queryFn({ pageParam }) {
      const query = { kind, status, limit: pageSize, cursor: pageParam || undefined };
      return projectId && !projects
        ? api('listSessions', { params: { projectId }, query })
        : api('listRecentSessions', { query: { ...query, projectId } });
    },
    initialPageParam: '',
    getNextPageParam: (page) => page.nextCursor,
    // Coming back must find the list as long as it was, or the scroll position is lost.
    gcTime: Infinity,
    select: ({ pages }) => pages.flatMap((page) => page.items),
  });

  function show(sessions: Session[]): ReactNode {
    if (sessions.length === 0) {
      return (
        <Card>
          <EmptyState
            icon={kind ? kindIcons[kind] : MessagesSquare}
            {...(status ? filters.nothing : text.empty[kind ?? 'all'])}
          />
        </Card>
      );
    }
    return (
      <Stack>
        <List>
          {sessions.map((session) => (
            <SessionRow
              key={session.id}
              session={session}
              projectName={projects?.find(({ id }) => id === session.projectId)?.name}
            />
          ))}
        </List>
        <NextPage list={list} label={text.more} />
      </Stack>
    );
  }

  return <Loaded query={list}>{show}</Loaded>;
}
