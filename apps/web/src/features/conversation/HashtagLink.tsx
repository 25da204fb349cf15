import { sessionLabel } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { sessionQuery } from '../../api/queries.ts';
import { paths } from '../../navigation/paths.ts';

/** Each costs a request, and a pasted log can hold thousands of lookalikes. */
export const linkedHashtags = 50;

/** Stays as it was written unless it is a session that the reader can see. */
export function HashtagLink({
  tag,
  to = paths.session,
}: {
  tag: string;
  to?: (sessionId: string) => string;
}): ReactNode {
  const { data: session, isError } = useQuery({
    ...sessionQuery(tag.toLowerCase()),
    staleTime: Infinity,
    retryOnMount: false,
  });
  if (!session || isError) return `#${tag}`;
  return (
    <Link to={to(session.id)}>
      <bdi>{sessionLabel(session)}</bdi>
    </Link>
  );
}
