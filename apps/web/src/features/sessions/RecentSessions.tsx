import { type Project, sessionKinds } from '@rumo/contract';
import { Select, Stack } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useProjectFilter } from '../../components/use-project-filter.tsx';
import { useText } from '../../locales/use-text.ts';
import { useUrlChoice } from '../../navigation/use-url-choice.ts';
import { SessionList } from './SessionList.tsx';
import styles from './Sessions.module.css';

const statuses = ['all', 'active', 'closed'] as const;

/** Sessions across projects, under filters that are kept in the address. */
export function RecentSessions({ projects }: { projects: Project[] }): ReactNode {
  const { filters: text, kinds } = useText();
  const [projectId, projectFilter] = useProjectFilter(projects);
  const [kind, setKind] = useUrlChoice('kind', ['all', ...sessionKinds]);
  const [status, setStatus] = useUrlChoice('status', statuses);
  return (
    <Stack>
      <div className={styles.filters}>
        {projectFilter}
        <Select
          isLabelHidden
          label={text.kind}
          options={[
            { value: 'all', label: text.allKinds },
            ...sessionKinds.map((value) => ({ value, label: kinds[value].title })),
          ]}
          value={kind}
          onChange={setKind}
        />
        <Select
          isLabelHidden
          label={text.status}
          options={statuses.map((value) => ({ value, label: text.statuses[value] }))}
          value={status}
          onChange={setStatus}
        />
      </div>
      <SessionList
        projects={projects}
        projectId={projectId}
        kind={kind === 'all' ? undefined : kind}
        status={status === 'all' ? undefined : status}
      />
    </Stack>
  );
}
