import type { Project } from '@rumo/contract';
import { Columns, Disclosure, Select } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { projectQuery } from '../../../api/queries.ts';
import { BranchSelect } from '../../../components/BranchSelect.tsx';
import { workstreamTitle } from '../../../components/workstream-facts.ts';
import { useText } from '../../../locales/use-text.ts';
import styles from './Ideation.module.css';
import type { Destination } from './use-destination.ts';

function Fields({
  project,
  destination: { choice, open, choose },
}: {
  project: Project;
  destination: Destination;
}): ReactNode {
  const text = useText();
  const options = [
    { value: 'new', label: text.workstreams.newOne },
    ...open.map((each) => ({ value: each.id, label: workstreamTitle(each, text) })),
  ];
  return (
    <Columns>
      {open.length > 0 && (
        <Select
          label={text.workstreams.one}
          options={options}
          value={choice.workstreamId}
          onChange={(workstreamId) => choose({ workstreamId })}
        />
      )}
      {choice.workstreamId === 'new' && (
        <BranchSelect
          project={project}
          label={text.projects.baseBranch}
          value={choice.baseBranch ?? project.baseBranch}
          onChange={(baseBranch) => choose({ workstreamId: 'new', baseBranch })}
        />
      )}
    </Columns>
  );
}

/** Says in a line which workstream a plan goes to, and opens for the few who want another. */
export function DestinationPicker({
  projectId,
  destination,
}: {
  projectId: string;
  destination: Destination;
}): ReactNode {
  const text = useText();
  const { data: project } = useQuery(projectQuery(projectId));
  const { choice, open } = destination;
  const existing = open.find(({ id }) => id === choice.workstreamId);
  if (!project || (!existing && choice.workstreamId !== 'new')) return null;

  const summary = existing
    ? text.destination.inExisting(workstreamTitle(existing, text))
    : text.destination.inNew(choice.baseBranch ?? project.baseBranch);
  return (
    <Disclosure title={<span className={styles.destination}>{summary}</span>}>
      <Fields project={project} destination={destination} />
    </Disclosure>
  );
}
