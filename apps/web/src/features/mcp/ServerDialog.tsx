import type { McpServer } from '@rumo/contract';
import { Checkbox, TextField } from '@rumo/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { FormDialog } from '../../components/FormDialog.tsx';
import { useText } from '../../locales/use-text.ts';
import { destinationOf, isAddress } from './destination.ts';
import { readSecrets } from './read-secrets.ts';

interface ServerDialogProps {
  saved?: McpServer;
  onSaved: (server: McpServer) => void;
  onClose: () => void;
}

export function ServerDialog({ saved, onSaved, onClose }: ServerDialogProps): ReactNode {
  const { mcp: text, common } = useText();
  const [name, setName] = useState(saved?.name ?? '');
  const [destination, setDestination] = useState(saved ? destinationOf(saved) : '');
  const [typedSecrets, setTypedSecrets] = useState('');
  const [dropsSecrets, setDropsSecrets] = useState(false);
  const [isUnreadable, setUnreadable] = useState(false);
  const kind = isAddress(destination) ? 'url' : 'command';
  const secretsField = kind === 'url' ? 'headers' : 'env';
  const stored = saved?.secretNames ?? [];

  const save = useChange('connections', (secrets: Record<string, string>) => {
    const keepsSecrets = stored.length > 0 && !dropsSecrets && Object.keys(secrets).length === 0;
    const body = { name, [kind]: destination, [secretsField]: keepsSecrets ? undefined : secrets };
    return saved
      ? api('updateMcpServer', { params: { serverId: saved.id }, body })
      : api('createMcpServer', { body });
  });
  function submit(): void {
    const secrets = readSecrets(typedSecrets);
    if (secrets) save.mutate(secrets, { onSuccess: onSaved });
    else setUnreadable(true);
  }

  return (
    <FormDialog
      title={saved ? common.editNamed(saved.name) : text.add}
      submitLabel={saved ? common.save : text.submit}
      status={save}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField autoFocus name="name" label={text.name} value={name} onChange={setName} />
      <TextField
        rows={1}
        name={kind}
        label={text.destination}
        hint={text.destinationHint}
        placeholder="npx -y some-server"
        value={destination}
        onChange={setDestination}
      />
      <TextField
        rows={2}
        name={secretsField}
        label={text.secrets[kind]}
        hint={stored.length > 0 ? text.storedSecrets(stored.join(', ')) : text.secretsHint}
        placeholder={kind === 'url' ? 'Authorization: Bearer …' : 'API_KEY=…'}
        {...(isUnreadable && { isInvalid: true, errorMessage: text.unreadableSecrets })}
        value={typedSecrets}
        onChange={(value) => {
          setTypedSecrets(value);
          setUnreadable(false);
        }}
      />
      {stored.length > 0 && typedSecrets === '' && (
        <Checkbox
          label={text.dropSecrets}
          checked={dropsSecrets}
          onChange={({ target }) => setDropsSecrets(target.checked)}
        />
      )}
    </FormDialog>
  );
}
