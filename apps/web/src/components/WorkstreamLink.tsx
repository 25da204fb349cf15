import type { Workstream } from '@rumo/contract';
import { GitBranch } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useText } from '../locales/use-text.ts';
import { paths } from '../navigation/paths.ts';
import { workstreamTitle } from './workstream-facts.ts';
import styles from './WorkstreamLink.module.css';

export function WorkstreamLink({ workstream }: { workstream: Workstream }): ReactNode {
  const text = useText();
  return (
    <Link
      to={paths.workstream(workstream.projectId, workstream.id)}
      title={text.workstreams.one}
      className={styles.link}
    >
      <GitBranch />
      <bdi>{workstreamTitle(workstream, text)}</bdi>
    </Link>
  );
}
