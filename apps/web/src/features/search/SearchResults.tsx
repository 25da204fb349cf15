import { countCodePoints, limits, type SearchResult } from '@rumo/contract';
import { Card, EmptyState, List, ListRow, Muted, Notice, Stack } from '@rumo/ui';
import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Search, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { api } from '../../api/client.ts';
import { projectsQuery } from '../../api/queries.ts';
import { KindBadge } from '../../components/KindBadge.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { NextPage } from '../../components/NextPage.tsx';
import { SessionLabel } from '../../components/SessionLabel.tsx';
import { TimeAgo } from '../../components/TimeAgo.tsx';
import { useText } from '../../locales/use-text.ts';
import { Marked } from './Marked.tsx';
import { pathOfResult } from './result-path.ts';

function ResultRow({ result, query }: { result: SearchResult; query: string }): ReactNode {
  const text = useText().search;
  const { data: projects } = useQuery({ ...projectsQuery, staleTime: Infinity });
  const { session, seq, taskNumber, snippet, createdAt } = result;
  return (
    <ListRow
      title={
        <Link to={pathOfResult(result, query)}>
          <SessionLabel session={session} />
        </Link>
      }
      detail={
        <>
          <bdi>{projects?.find(({ id }) => id === session.projectId)?.name}</bdi>
          {taskNumber && ` · ${text.task(taskNumber)}`} · <TimeAgo at={createdAt} />
        </>
      }
      aside={<KindBadge kind={session.kind} />}
    >
      {seq !== undefined && <Marked text={snippet} query={query} />}
    </ListRow>
  );
}

function Found({ query: q, projectId }: { query: string; projectId?: string }): ReactNode {
  const text = useText().search;
  const found = useInfiniteQuery({
    queryKey: ['search', 'all', q, projectId],
    queryFn: ({ pageParam, signal }) =>
      api('search', { query: { q, projectId, limit: 25, cursor: pageParam || undefined }, signal }),
    initialPageParam: '',
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={found}>
      {(results) => (
        <Stack>
          <output>
            <Muted>{text.found(results.length, found.hasNextPage)}</Muted>
          </output>
          {results.length === 0 && !found.hasNextPage ? (
            <Card>
              <EmptyState icon={SearchX} {...text.nothing} />
            </Card>
          ) : (
            <List>
              {results.map((result) => (
                <ResultRow key={pathOfResult(result, q)} result={result} query={q} />
              ))}
            </List>
          )}
          <NextPage list={found} label={text.more} />
        </Stack>
      )}
    </Loaded>
  );
}

export function SearchResults({
  query,
  projectId,
}: {
  query: string;
  projectId?: string;
}): ReactNode {
  const text = useText().search;
  if (countCodePoints(query) > limits.queryCharacters)
    return <Notice tone="danger">{text.tooLong}</Notice>;
  if (query === '') return <EmptyState icon={Search} {...text.blank} />;
  return <Found query={query} projectId={projectId} />;
}
