import { languages } from '@rumo/contract';
import { Card, Section, Select, Stack } from '@rumo/ui';
import type { ReactNode } from 'react';
import { languageNames } from '../../locales/languages.ts';
import { useText } from '../../locales/use-text.ts';
import { preferences, themes } from '../../storage/preferences.ts';
import { useStored } from '../../storage/stored.ts';
import { NotificationsSwitch } from './NotificationsSwitch.tsx';

export function Preferences(): ReactNode {
  const text = useText().preferences;
  return (
    <Section title={text.title} description={text.description}>
      <Card>
        <Stack>
          <Select
            label={text.language}
            hint={text.languageHint}
            options={[
              { value: 'browser', label: text.browserLanguage },
              ...languages.map((value) => ({ value, label: languageNames[value] })),
            ]}
            value={useStored(preferences.language)}
            onChange={preferences.language.set}
          />
          <Select
            label={text.theme}
            options={themes.map((value) => ({ value, label: text.themes[value] }))}
            value={useStored(preferences.theme)}
            onChange={preferences.theme.set}
          />
          <NotificationsSwitch />
        </Stack>
      </Card>
    </Section>
  );
}
