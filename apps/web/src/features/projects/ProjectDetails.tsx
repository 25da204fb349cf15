import type { Project } from '@rumo/contract';
import { TextField } from '@rumo/ui';
import type { ReactNode } from 'react';
import { BranchSelect } from '../../components/BranchSelect.tsx';
import { useEdits } from '../../components/use-edits.ts';
import { useText } from '../../locales/use-text.ts';
import { ProjectForm } from './ProjectForm.tsx';

export function ProjectDetails({ project }: { project: Project }): ReactNode {
  const text = useText().projects;
  const edits = useEdits({ name: project.name, baseBranch: project.baseBranch, accessToken: '' });

  return (
    <ProjectForm
      projectId={project.id}
      edits={edits}
      toBody={(changes) => ({ ...changes, accessToken: changes.accessToken?.trim() || undefined })}
    >
      <TextField {...edits.bind('name')} label={text.name} />
      <BranchSelect
        {...edits.bind('baseBranch')}
        label={text.baseBranch}
        hint={text.baseBranchHint}
        project={project}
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
