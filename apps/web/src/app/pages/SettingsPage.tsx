import { Muted, Stack } from '@rumo/ui';
import type { ReactNode } from 'react';
import { BackToDashboard } from '../../components/BackToDashboard.tsx';
import { UrlTabs } from '../../components/UrlTabs.tsx';
import { ChangePassword } from '../../features/accounts/ChangePassword.tsx';
import { People } from '../../features/accounts/People.tsx';
import { ServerKeys } from '../../features/accounts/ServerKeys.tsx';
import { SignOutButton } from '../../features/accounts/SignOutButton.tsx';
import { SingleSignOn } from '../../features/accounts/SingleSignOn.tsx';
import { Tokens } from '../../features/accounts/Tokens.tsx';
import { Connections } from '../../features/connections/Connections.tsx';
import { Engines } from '../../features/engines/Engines.tsx';
import { McpServers } from '../../features/mcp/McpServers.tsx';
import { Preferences } from '../../features/preferences/Preferences.tsx';
import { useText } from '../../locales/use-text.ts';
import { useSignedIn } from '../../signed-in/use-signed-in.ts';
import { Page } from './Page.tsx';

export function SettingsPage(): ReactNode {
  const { settings: text, mcp, engines } = useText();
  const { me } = useSignedIn();
  const account = (
    <Stack gap="wide">
      <Tokens />
      <ChangePassword />
    </Stack>
  );
  const people = (
    <Stack gap="wide">
      <ServerKeys />
      <SingleSignOn />
      <People />
    </Stack>
  );
  const adminTabs = [
    { id: 'models', title: text.tabs.models, panel: <Connections /> },
    { id: 'people', title: text.tabs.people, panel: people },
    { id: 'tools', title: mcp.tools, panel: <McpServers /> },
    { id: 'engines', title: engines.title, panel: <Engines /> },
  ];
  const ownTabs = [
    { id: 'preferences', title: text.tabs.preferences, panel: <Preferences /> },
    { id: 'account', title: text.tabs.account, panel: account },
  ];

  return (
    <Page
      width="reading"
      title={text.title}
      trail={<BackToDashboard />}
      subtitle={<Muted>{text.signedInAs(me.email)}</Muted>}
      actions={<SignOutButton />}
    >
      <UrlTabs label={text.title} tabs={me.admin ? [...adminTabs, ...ownTabs] : ownTabs} />
    </Page>
  );
}
