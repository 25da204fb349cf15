import type { OidcProvider } from '@rumo/contract';
import { List, ListRow, Notice, Section } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { ConfirmButton } from '../../components/ConfirmButton.tsx';
import { DialogButton } from '../../components/DialogButton.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { useText } from '../../locales/use-text.ts';
import { ProviderDialog } from './ProviderDialog.tsx';

function ProviderRow({ name, domains, hasSecret }: OidcProvider): ReactNode {
  const { oidc: text, common, format } = useText();
  const remove = (
    <ConfirmButton
      variant="quiet"
      icon={Trash2}
      aria-label={common.removeNamed(name)}
      topic="people"
      words={{ title: common.removeNamed(name), ...text.remove }}
      onConfirm={() => api('deleteOidc', {})}
    />
  );
  const whoJoins = domains.length > 0 ? text.openTo(format.list(domains)) : text.closed;
  return (
    <>
      {!hasSecret && <Notice tone="danger">{text.refusals.secret_lost}</Notice>}
      <List>
        <ListRow title={name} detail={whoJoins} aside={remove} />
      </List>
    </>
  );
}

export function SingleSignOn(): ReactNode {
  const { oidc: text, common } = useText();
  const query = useQuery({ queryKey: ['people', 'oidc'], queryFn: () => api('getOidc', {}) });
  const setup = query.data;
  // It is one button before and after the first save, so that the keyboard's focus comes back to it.
  const edit = setup && (
    <DialogButton
      aria-label={setup.provider ? common.editNamed(setup.provider.name) : undefined}
      dialog={(close) => <ProviderDialog setup={setup} onClose={close} />}
    >
      {setup.provider ? common.edit : text.setUp}
    </DialogButton>
  );
  return (
    <Section title={text.title} description={text.description} action={edit}>
      <Loaded query={query}>{({ provider }) => provider && <ProviderRow {...provider} />}</Loaded>
    </Section>
  );
}
