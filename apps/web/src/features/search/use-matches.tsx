import {
  countCodePoints,
  holdsAll,
  limits,
  piecesOf,
  type Session,
  sessionLabel,
} from '@rumo/contract';
import type { Suggestion } from '@rumo/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { FolderGit2, Search, TextSearch } from 'lucide-react';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router-dom';
import { api } from '../../api/client.ts';
import { mySessionsQuery, projectsQuery } from '../../api/queries.ts';
import { kindIcons } from '../../components/KindBadge.tsx';
import { SessionLabel } from '../../components/SessionLabel.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { keysAsPrinted } from '../../shell/shortcuts.ts';
import type { Command } from '../../shell/use-shell.ts';
import { useDebounced } from '../../timing/use-debounced.ts';
import { Marked } from './Marked.tsx';
import { pathOfResult } from './result-path.ts';

const sessionsShown = 6;

export interface PaletteProps {
  commands: Command[];
  onClose: () => void;
}

/** What is at hand comes at once, and what the server finds joins it. */
export function useMatches(query: string, { commands, onClose }: PaletteProps): Suggestion[] {
  const { groups, allResults } = useText().palette;
  const navigate = useNavigate();
  const { data: mine = [] } = useQuery(mySessionsQuery);
  const { data: projects = [] } = useQuery(projectsQuery);
  const asked = useDebounced(query);
  const { data: found = [] } = useQuery({
    queryKey: ['search', 'quick', asked],
    queryFn: async ({ signal }) =>
      (await api('search', { query: { q: asked, limit: 8 }, signal })).items,
    gcTime: 0,
    enabled: asked !== '' && countCodePoints(asked) <= limits.queryCharacters,
    placeholderData: keepPreviousData,
  });

  const pieces = piecesOf(query);
  const after = (run: () => unknown) => (): void => {
    // The page takes no focus while a dialog covers it.
    flushSync(onClose);
    run();
  };
  const goTo = (to: string, group: string): Pick<Suggestion, 'id' | 'group' | 'pick'> => ({
    id: to,
    group,
    pick: after(() => navigate(to)),
  });
  const placeOf = ({ projectId, firstMessage }: Session): string =>
    [projects.find(({ id }) => id === projectId)?.name, firstMessage].filter(Boolean).join(' · ');
  const sessions = new Map([...mine, ...found].map(({ session }) => [session.id, session]));
  const isCurrent = asked !== '' && query.startsWith(asked);

  return [
    ...commands
      .filter(({ title, isRare }) => (query === '' ? !isRare : holdsAll(title, pieces)))
      .map(({ title, icon, keys, run }) => ({
        id: title,
        group: groups.commands,
        icon,
        title,
        aside: keys && <kbd>{keysAsPrinted(keys)}</kbd>,
        pick: after(run),
      })),
    ...[...sessions.values()]
      .filter((session) => holdsAll(sessionLabel(session), pieces))
      .slice(0, sessionsShown)
      .map((session) => ({
        ...goTo(paths.session(session.id), groups.sessions),
        icon: kindIcons[session.kind],
        title: <SessionLabel session={session} />,
        detail: <bdi>{placeOf(session)}</bdi>,
      })),
    ...projects
      .filter(({ name }) => holdsAll(name, pieces))
      .map(({ id, name }) => ({
        ...goTo(paths.project(id), groups.projects),
        icon: FolderGit2,
        title: <bdi>{name}</bdi>,
      })),
    ...(query === ''
      ? []
      : [{ ...goTo(paths.search(query), groups.found), icon: Search, title: allResults(query) }]),
    ...found
      .filter(({ seq }) => isCurrent && seq !== undefined)
      .map((result) => ({
        ...goTo(pathOfResult(result, query), groups.found),
        icon: TextSearch,
        title: <Marked text={result.snippet} query={query} />,
        detail: <SessionLabel session={result.session} />,
      })),
  ];
}
