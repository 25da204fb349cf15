import type { ResponseOf } from '@rumo/contract';
import { TextField } from '@rumo/ui';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { Copyable } from '../../components/Copyable.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { useEdits } from '../../components/use-edits.ts';
import { useText } from '../../locales/use-text.ts';

export function ProviderDialog({
  setup: { provider, redirectUri },
  onClose,
}: {
  setup: ResponseOf<'getOidc'>;
  onClose: () => void;
}): ReactNode {
  const { oidc: text, common } = useText();
  const { values, changes, bind } = useEdits({
    issuer: provider?.issuer ?? '',
    clientId: provider?.clientId ?? '',
    clientSecret: '',
    name: provider?.name ?? '',
    domains: provider?.domains.join(', ') ?? '',
  });
  const save = useChange('people', () => {
    const { domains, ...fields } = provider ? changes : values;
    const body = { ...fields, domains: domains?.split(/[\s,;，；、]+/).filter(Boolean) };
    return api('updateOidc', { body });
  });

  return (
    <FormDialog
      title={text.title}
      submitLabel={common.save}
      status={save}
      onSubmit={() => save.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>{text.redirectUri}</p>
      <Copyable value={redirectUri} />
      <TextField
        autoFocus
        {...bind('issuer')}
        inputMode="url"
        label={text.issuer}
        placeholder="https://id.example.com"
      />
      <TextField {...bind('clientId')} label={text.clientId} />
      <TextField
        {...bind('clientSecret')}
        type="password"
        autoComplete="new-password"
        label={text.clientSecret}
        hint={provider?.hasSecret ? text.keepSecretHint : undefined}
      />
      <TextField
        {...bind('name')}
        label={text.name}
        hint={text.signInWith(values.name.trim() || '…')}
      />
      <TextField {...bind('domains')} label={text.domains} hint={text.domainsHint} />
    </FormDialog>
  );
}
