import type { Project, Session, SessionKind } from '@rumo/contract';
import { Button, Card, EmptyState, List, Stack } from '@rumo/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { kindIcons } from '../../components/KindBadge.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { api } from '../../lib/api.ts';
import { useText } from '../../lib/text.ts';
import { SessionRow } from './SessionRow.tsx';

const pageSize = 25;

interface SessionListProps {
  /** One project's sessions, newest first. Without it, everyone's by last activity. */
  projectId?: string;
  kind?: SessionKind;
  /** Given, each row names its project. */
  projects?: Project[];
}

export function SessionList({ projectId, kind, projects }: SessionListProps): ReactNode {
  const text = useText().sessions;
  const list = useInfiniteQuery({
    queryKey: ['sessions', 'list', projectId, kind],
    queryFn({ pageParam }) {
      const query = { kind, limit: pageSize, cursor: pageParam || undefined };
      return projectId
        ? api('listSessions', { params: { projectId }, query })
        : api('listRecentSessions', { query });
    },
    initialPageParam: '',
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.items),
  });

  function show(sessions: Session[]): ReactNode {
    if (sessions.length === 0) {
      return (
        <Card>
          <EmptyState
            icon={kind ? kindIcons[kind] : MessagesSquare}
            {...text.empty[kind ?? 'all']}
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
        {list.isFetchNextPageError && <ProblemNotice error={list.error} />}
        {list.hasNextPage && (
          <Button isPending={list.isFetchingNextPage} onPress={() => void list.fetchNextPage()}>
            {text.more}
          </Button>
        )}
      </Stack>
    );
  }

  return <Loaded query={list}>{show}</Loaded>;
}
