import type { Project } from '@rumo/contract';
import { Card, Select, TextField } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useUpdateProject } from '../../api/use-update-project.ts';
import { ApiForm } from '../../components/ApiForm.tsx';
import { useText } from '../../locales/use-text.ts';
import { SaveFooter } from './SaveFooter.tsx';

export function ProjectDetails({ project }: { project: Project }): ReactNode {
  const text = useText().projects;
  const params = { projectId: project.id };
  const [chosenBranch, setChosenBranch] = useState<string>();
  const [accessToken, setAccessToken] = useState('');
  const { data } = useQuery({
    queryKey: ['projects', project.id, 'branches'],
    queryFn: () => api('listBranches', { params }),
  });
  const save = useUpdateProject(project.id);

  return (
    <Card>
      <ApiForm
        status={save}
        onSubmit={(field) =>
          save.mutate(
            {
              name: field('name'),
              baseBranch: chosenBranch,
              accessToken: accessToken.trim() || undefined,
            },
            { onSuccess: () => setAccessToken('') },
          )
        }
        footer={<SaveFooter status={save} />}
      >
        <TextField name="name" label={text.name} defaultValue={project.name} />
        <Select
          label={text.baseBranch}
          hint={text.baseBranchHint}
          options={[
            ...new Set([project.baseBranch, ...(data?.items.map(({ name }) => name) ?? [])]),
          ].map((value) => ({
            value,
            label: value,
          }))}
          value={chosenBranch ?? project.baseBranch}
          onChange={setChosenBranch}
        />
        {/^https?:\/\//.test(project.source ?? '') && (
          <TextField
            name="accessToken"
            type="password"
            autoComplete="new-password"
            label={text.accessToken}
            hint={text.accessTokenHint}
            value={accessToken}
            onChange={setAccessToken}
          />
        )}
      </ApiForm>
    </Card>
  );
}
