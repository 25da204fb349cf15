import { Select } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { projectQuery } from '../../../api/queries.ts';
import { ProblemNotice } from '../../../components/ProblemNotice.tsx';
import { workstreamTitle } from '../../../components/workstream-facts.ts';
import { useText } from '../../../locales/use-text.ts';
import type { WorkstreamChoice } from './use-workstream-choice.ts';

export function WorkstreamPicker({
  projectId,
  choice: { offered, chosenId, choose, error },
}: {
  projectId: string;
  choice: WorkstreamChoice;
}): ReactNode {
  const text = useText();
  const { data: project } = useQuery(projectQuery(projectId));
  if (!project) return null;

  const options = [
    { value: '', label: text.composer.fromBranch(project.baseBranch) },
    ...offered.map((each) => ({
      value: each.id,
      label: text.composer.fromWorkstream(workstreamTitle(each, text)),
    })),
  ];
  return (
    <>
      <ProblemNotice error={error} />
      <Select
        isLabelHidden
        label={text.composer.workFrom}
        options={options}
        value={chosenId ?? ''}
        onChange={(id) => choose(id || null)}
      />
    </>
  );
}
