import type { Installation } from '@rumo/contract';
import { Notice, RadioCards, Section } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { KeyRound, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { useText } from '../../locales/use-text.ts';
import { installationQuery } from './installation-query.ts';

function Choice({ installation }: { installation: Installation }): ReactNode {
  const text = useText().serverKeys;
  const choose = useChange('people', (ownTokensOnly: boolean) =>
    api('updateInstallation', { body: { ownTokensOnly } }),
  );
  const ownTokensOnly = choose.isPending ? choose.variables : installation.ownTokensOnly;
  // Neither is marked at first, so that keeping things as they are is a choice too.
  const isUndecided = installation.isUndecided && !choose.isPending;
  const chosen = ownTokensOnly ? 'own' : 'shared';
  return (
    <>
      {isUndecided && <Notice>{text.undecided}</Notice>}
      <RadioCards
        label={text.title}
        options={[
          { value: 'own', icon: ShieldCheck, ...text.own },
          { value: 'shared', icon: KeyRound, ...text.shared },
        ]}
        value={isUndecided ? null : chosen}
        onChange={(value) => choose.mutate(value === 'own')}
      />
      <ProblemNotice error={choose.error} />
    </>
  );
}

/** Whether projects that no admin added may reach repositories with the server's own keys. */
export function ServerKeys(): ReactNode {
  const text = useText().serverKeys;
  return (
    <Section title={text.title} description={text.description}>
      <Loaded query={useQuery(installationQuery)}>
        {(installation) => <Choice installation={installation} />}
      </Loaded>
    </Section>
  );
}
