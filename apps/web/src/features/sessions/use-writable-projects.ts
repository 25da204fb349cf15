import { parseTag, type Project, roleAllows } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import { useParams, useSearchParams } from 'react-router-dom';
import { mySessionsQuery, sessionQuery } from '../../api/queries.ts';

/** Those in which the person may open a session. First comes the one on screen, or else the one they last worked in. */
export function useWritableProjects(projects: Project[]): [Project, ...Project[]] | null {
  const { tag = '', projectId } = useParams();
  const [search] = useSearchParams();
  const { data: session } = useQuery({ ...sessionQuery(parseTag(tag) ?? tag), enabled: false });
  const { data: mine } = useQuery({ ...mySessionsQuery, enabled: false });
  const lastOpened = mine?.find(({ pinned, readSeq }) => !pinned && readSeq !== null)?.session;
  const likeliest =
    projectId ?? session?.projectId ?? search.get('project') ?? lastOpened?.projectId;
  const [first, ...others] = projects
    .filter(({ role }) => roleAllows(role, 'developer'))
    .toSorted((a, b) => Number(b.id === likeliest) - Number(a.id === likeliest));
  return first ? [first, ...others] : null;
}
