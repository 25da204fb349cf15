import { holdsAll, mentionFile, piecesOf, type Session, sessionLabel } from '@rumo/contract';
import type { Suggestion } from '@rumo/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { FileText } from 'lucide-react';
import { api } from '../../../api/client.ts';
import { kindIcons } from '../../../components/KindBadge.tsx';
import { SessionLabel } from '../../../components/SessionLabel.tsx';
import { useText } from '../../../locales/use-text.ts';
import { useDebounced } from '../../../timing/use-debounced.ts';
import type { Mention } from './find-mention.ts';

const shown = 8;

async function findSessions(projectId: string, q: string): Promise<Session[]> {
  if (q === '')
    return (await api('listRecentSessions', { query: { projectId, limit: shown + 1 } })).items;
  const { items } = await api('search', { query: { q, projectId, limit: shown + 1 } });
  return items.filter(({ seq }) => seq === undefined).map(({ session }) => session);
}

/** A few letters turn up inside many names: "@me" does not mean README.md. */
function isChanceMatch(path: string, query: string): boolean {
  return /^[a-z]{1,3}$/i.test(query) && !new RegExp(`(?<![a-z])${query}`, 'i').test(path);
}

/** What a mention may be completed to, within the session's project and the files of `ref`. One that is complete has nothing. */
export function useMentions(
  { id: ownId, projectId }: Session,
  ref: string | undefined,
  mention: Mention | null,
  complete: (reference: string) => void,
): Suggestion[] {
  const text = useText().composer.suggestions;
  const q = useDebounced(mention?.query ?? '', 60);
  const kept = { placeholderData: keepPreviousData, gcTime: 0 };
  const { data: sessions = [] } = useQuery({
    queryKey: ['mentions', 'sessions', projectId, q, mention?.kind],
    queryFn: () => findSessions(projectId, q),
    enabled: mention?.kind === 'session',
    ...kept,
  });
  const { data: files = [] } = useQuery({
    queryKey: ['mentions', 'files', projectId, ref, q, mention?.kind],
    queryFn: async () =>
      (await api('findFiles', { params: { projectId }, query: { q, ref } })).items,
    enabled: mention?.kind === 'file',
    ...kept,
  });
  if (!mention) return [];

  // The lists may be a keystroke behind, and Enter must not take what no longer matches.
  const pieces = piecesOf(mention.query);
  if (mention.kind === 'file') {
    if (files.some(({ path }) => path === mention.query)) return [];
    return files
      .filter(({ path }) => holdsAll(path, pieces) && !isChanceMatch(path, mention.query))
      .slice(0, shown)
      .map(({ path }) => ({
        id: path,
        group: text.file,
        icon: FileText,
        title: <bdi>{path}</bdi>,
        pick: () => complete(mentionFile(path)),
      }));
  }
  // "#12" is most often a number, which would match the start of some hashtag by chance.
  const isNumber = /^\d+$/.test(mention.query);
  if (isNumber || sessions.some(({ hashtag }) => hashtag === `#${mention.query.toLowerCase()}`))
    return [];
  return sessions
    .filter((session) => session.id !== ownId && holdsAll(sessionLabel(session), pieces))
    .slice(0, shown)
    .map((session) => ({
      id: session.id,
      group: text.session,
      icon: kindIcons[session.kind],
      title: <SessionLabel session={session} />,
      detail: session.name === null && session.firstMessage && <bdi>{session.firstMessage}</bdi>,
      pick: () => complete(session.hashtag),
    }));
}
