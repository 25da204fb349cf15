import { LogOut, Settings, SlidersHorizontal } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { signOut } from '../../features/accounts/sign-out.ts';
import { explain } from '../../locales/explain.ts';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import type { Command, Toast } from '../../shell/use-shell.ts';
import { useSignedIn } from '../../signed-in/use-signed-in.ts';
import { preferences, themes } from '../../storage/preferences.ts';

/** What a person may look for by name, among all that Settings holds. */
export function useSettingsCommands(toast: (toast: Toast) => void): Command[] {
  const text = useText();
  const navigate = useNavigate();
  const { me } = useSignedIn();
  const goTo = (title: string, to: string): Command => ({
    title,
    icon: Settings,
    run: () => void navigate(to),
  });
  const forAdmins = [
    goTo(text.connections.title, paths.connections),
    goTo(text.mcp.title, paths.mcpServers),
    goTo(text.engines.title, paths.engines),
    goTo(text.engines.limits.title, paths.engines),
    goTo(text.settings.tabs.people, paths.people),
    goTo(text.oidc.title, paths.people),
  ];
  return [
    ...(me.admin ? forAdmins : []),
    goTo(text.accounts.changePassword, paths.account),
    goTo(text.tokens.title, paths.account),
    ...themes.map((theme) => ({
      title: `${text.preferences.theme}: ${text.preferences.themes[theme]}`,
      icon: SlidersHorizontal,
      run: () => preferences.theme.set(theme),
    })),
    {
      title: text.settings.signOut,
      icon: LogOut,
      run: () => void signOut().catch((error: Error) => toast({ message: explain(text, error) })),
    },
  ].map((command) => ({ ...command, isRare: true }));
}
