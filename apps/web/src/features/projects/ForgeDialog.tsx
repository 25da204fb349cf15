import type { BodyOf, ForgeType, Project } from '@rumo/contract';
import { Disclosure, Muted, Select, Stack, TextField } from '@rumo/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { FormDialog } from '../../components/FormDialog.tsx';
import { useText } from '../../locales/use-text.ts';
import { guessForge } from './guess-forge.ts';

export const forgeNames: Record<ForgeType, string> = {
  github: 'GitHub',
  gitlab: 'GitLab',
  gitea: 'Gitea / Forgejo',
};
const types: ForgeType[] = ['github', 'gitlab', 'gitea'];

export function ForgeDialog({
  project: { id: projectId, source, forge },
  onClose,
}: {
  project: Project;
  onClose: () => void;
}): ReactNode {
  const text = useText().forge;
  const [type, setType] = useState(forge?.type ?? guessForge(source ?? ''));
  const [token, setToken] = useState('');
  const [apiUrl, setApiUrl] = useState(forge?.apiUrl ?? '');
  const [repository, setRepository] = useState(forge?.repository ?? '');
  const connect = useChange('projects', (body: BodyOf<'setForge'>) =>
    api('setForge', { params: { projectId }, body }),
  );

  function chooseType(chosen: ForgeType): void {
    setType(chosen);
    // The stored address is that of the stored forge's API, and would be wrong for another.
    if (apiUrl === forge?.apiUrl) setApiUrl('');
    else if (chosen === forge?.type && apiUrl === '') setApiUrl(forge.apiUrl);
  }

  function submit(): void {
    const place = {
      apiUrl: apiUrl.trim() || undefined,
      repository: repository.trim() || undefined,
    };
    connect.mutate({ type, token, ...place }, { onSuccess: onClose });
  }

  return (
    <FormDialog
      title={forge ? text.replace : text.connect}
      submitLabel={text.submit}
      status={connect}
      isIncomplete={token.trim() === ''}
      onSubmit={submit}
      onClose={onClose}
    >
      <Select
        label={text.type}
        options={types.map((value) => ({ value, label: forgeNames[value] }))}
        value={type}
        onChange={chooseType}
      />
      <TextField
        autoFocus
        name="token"
        type="password"
        autoComplete="new-password"
        label={text.token}
        hint={text.tokenHints[type]}
        value={token}
        onChange={setToken}
      />
      <Muted>{text.tokenIsSafe}</Muted>
      <Disclosure title={text.more}>
        <Stack>
          <TextField name="apiUrl" {...text.apiUrl} value={apiUrl} onChange={setApiUrl} />
          <TextField
            name="repository"
            {...text.repository}
            value={repository}
            onChange={setRepository}
          />
        </Stack>
      </Disclosure>
    </FormDialog>
  );
}
