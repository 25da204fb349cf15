import { type Project, type SessionKind, sessionKinds } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, Keyboard, Settings, SlidersHorizontal } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { projectsQuery } from '../../api/queries.ts';
import { kindIcons } from '../../components/KindBadge.tsx';
import { useWritableProjects } from '../../features/sessions/use-writable-projects.ts';
import { useText } from '../../locales/use-text.ts';
import { lastDashboard } from '../../navigation/last-dashboard.ts';
import { paths } from '../../navigation/paths.ts';
import { shortcuts } from '../../shell/shortcuts.ts';
import type { Command } from '../../shell/use-shell.ts';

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
