import type { Project } from '@rumo/contract';
import { Select, TextField } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useEdits } from '../../components/use-edits.ts';
import { useText } from '../../locales/use-text.ts';
import { ProjectForm } from './ProjectForm.tsx';

export function ProjectDetails({ project }: { project: Project }): ReactNode {
  const text = useText().projects;
  const edits = useEdits({ name: project.name, baseBranch: project.baseBranch, accessToken: '' });
  const { data } = useQuery({
    queryKey: ['projects', project.id, 'branches'],
    queryFn: () => api('listBranches', { params: { projectId: project.id } }),
  });
  const branches = new Set([project.baseBranch, ...(data?.items.map(({ name }) => name) ?? [])]);

  return (
    <ProjectForm
      projectId={project.id}
      edits={edits}
      toBody={(changes) => ({ ...changes, accessToken: changes.accessToken?.trim() || undefined })}
    >
      <TextField {...edits.bind('name')} label={text.name} />
      <Select
        {...edits.bind('baseBranch')}
        label={text.baseBranch}
        hint={text.baseBranchHint}
        options={[...branches].map((value) => ({ value, label: value }))}
      />
      {/^https?:\/\//.test(project.source ?? '') && (
        <TextField
          {...edits.bind('accessToken')}
          type="password"
          autoComplete="new-password"
          label={text.accessToken}
          hint={text.accessTokenHint}
        />
      )}
    </ProjectForm>
  );
}
