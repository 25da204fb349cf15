import type { Workstream } from '@rumo/contract';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ForgeLink } from '../../components/ForgeLink.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import styles from './Workstream.module.css';

export function WorkstreamFacts({ workstream }: { workstream: Workstream }): ReactNode {
  const text = useText().workstreams;
  const { branch, baseBranch, originSessionId, issueUrl } = workstream;
  return (
    <p className={styles.facts}>
      {branch !== null && (
        <span>
          {text.branch} <code>{branch}</code>
        </span>
      )}
      <span>
        {text.baseBranch} <code>{baseBranch}</code>
      </span>
      {originSessionId !== null && <Link to={paths.session(originSessionId)}>{text.origin}</Link>}
      {issueUrl !== null && <ForgeLink url={issueUrl}>{text.issue}</ForgeLink>}
    </p>
  );
}
