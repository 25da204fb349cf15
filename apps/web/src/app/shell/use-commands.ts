import { parseTag, type Project, roleAllows, type SessionKind, sessionKinds } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, Keyboard, Settings, SlidersHorizontal } from 'lucide-react';
import { useNavigate, useParams } from 'react-router-dom';
import { kindIcons } from '../../components/KindBadge.tsx';
import { lastDashboard } from '../../lib/last-dashboard.ts';
import { paths } from '../../lib/paths.ts';
import { projectsQuery, sessionQuery } from '../../lib/queries.ts';
import type { Command } from '../../lib/shell.ts';
import { shortcuts } from '../../lib/shortcuts.ts';
import { useText } from '../../lib/text.ts';

export type Overlay =
  | { type: 'palette' | 'shortcuts' | 'sessions' }
  | { type: 'chooser'; kind: SessionKind; projects: [Project, ...Project[]] };

/** The projects in which the person may open a session, starting with the one on screen. */
function useWritableProjects(): Project[] {
  const { tag = '', projectId } = useParams();
  const { data: projects = [] } = useQuery(projectsQuery);
  const { data: session } = useQuery({ ...sessionQuery(parseTag(tag) ?? tag), enabled: false });
  const isHere = ({ id }: Project): number => Number(id === (projectId ?? session?.projectId));
  return projects
    .filter(({ role }) => roleAllows(role, 'developer'))
    .toSorted((a, b) => isHere(b) - isHere(a));
}

/** The commands that every page has. */
export function useCommands(show: (overlay: Overlay) => void): Command[] {
  const text = useText();
  const navigate = useNavigate();
  const [first, ...others] = useWritableProjects();
  const openers = sessionKinds.flatMap((kind) =>
    first
      ? {
          title: text.palette.newSession[kind],
          icon: kindIcons[kind],
          run: () => show({ type: 'chooser', kind, projects: [first, ...others] }),
        }
      : [],
  );
  return [
    ...openers,
    {
      title: text.common.backToDashboard,
      icon: ArrowLeft,
      run: () => void navigate(lastDashboard()),
    },
    { title: text.settings.title, icon: Settings, run: () => void navigate(paths.settings) },
    {
      title: text.preferences.title,
      icon: SlidersHorizontal,
      run: () => void navigate(paths.preferences),
    },
    {
      title: text.shortcuts.title,
      icon: Keyboard,
      keys: shortcuts.help[0],
      run: () => show({ type: 'shortcuts' }),
    },
  ];
}
