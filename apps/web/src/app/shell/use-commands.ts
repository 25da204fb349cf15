import { type Project, type SessionKind, sessionKinds } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, Keyboard, Settings, SlidersHorizontal } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { kindIcons } from '../../components/KindBadge.tsx';
import { useWritableProjects } from '../../features/sessions/use-writable-projects.ts';
import { lastDashboard } from '../../lib/last-dashboard.ts';
import { paths } from '../../lib/paths.ts';
import { projectsQuery } from '../../lib/queries.ts';
import type { Command } from '../../lib/shell.ts';
import { shortcuts } from '../../lib/shortcuts.ts';
import { useText } from '../../lib/text.ts';

export type Overlay =
  | { type: 'palette' | 'shortcuts' | 'sessions' }
  | { type: 'chooser'; kind: SessionKind; projects: [Project, ...Project[]] };

/** The commands that every page has. */
export function useCommands(show: (overlay: Overlay) => void): Command[] {
  const text = useText();
  const navigate = useNavigate();
  const projects = useWritableProjects(useQuery(projectsQuery).data ?? []);
  const openers = sessionKinds.flatMap((kind) =>
    projects
      ? {
          title: text.palette.newSession[kind],
          icon: kindIcons[kind],
          run: () => show({ type: 'chooser', kind, projects }),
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
