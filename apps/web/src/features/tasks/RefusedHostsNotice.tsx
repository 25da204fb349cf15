import { isFinished, type Task } from '@rumo/contract';
import { Button, Cluster, Muted, Notice } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { projectQuery } from '../../api/queries.ts';
import { useUpdateProject } from '../../api/use-update-project.ts';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { useText } from '../../locales/use-text.ts';
import styles from './Task.module.css';

const hostsAtOnce = 4;

/** An agent chose these hosts, so each is allowed by itself, with its name on the button. */
export function RefusedHostsNotice({ task }: { task: Task }): ReactNode {
  const text = useText().hosts;
  const { data: project } = useQuery(projectQuery(task.projectId));
  const update = useUpdateProject(task.projectId);
  const refused = task.refusedHosts
    .filter((host) => !project?.allowedHosts.includes(host))
    .slice(-hostsAtOnce);
  if (!project || refused.length === 0 || isFinished(task)) return null;

  const isMaintainer = project.role === 'maintainer';
  const actions = isMaintainer && (
    <div className={styles.hosts}>
      <Cluster>
        {refused.map((host) => (
          <Button
            key={host}
            isDisabled={update.isPending}
            onPress={() => update.mutate({ allowedHosts: [...project.allowedHosts, host] })}
          >
            {text.allow(host)}
          </Button>
        ))}
      </Cluster>
    </div>
  );
  return (
    <Notice action={actions}>
      <p>{text.refused(refused)}</p>
      <Muted>{isMaintainer ? text.risk : text.askMaintainer}</Muted>
      <ProblemNotice error={update.error} />
    </Notice>
  );
}
