import { canCheckAgain, type Evidence as Gathered, type Task } from '@rumo/contract';
import { Muted } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { api } from '../../../api/client.ts';
import { projectQuery } from '../../../api/queries.ts';
import { Loaded } from '../../../components/Loaded.tsx';
import { useText } from '../../../locales/use-text.ts';
import { isCheckOfWorkstream, paramsOfTask } from '../queries.ts';
import { Account, Request } from './Claims.tsx';
import styles from './Evidence.module.css';
import { CheckFact, FlagFacts, TestsFact } from './Facts.tsx';
import { Criteria, Findings, ReviewerState } from './Reviewer.tsx';

function Part({
  title,
  note,
  children,
}: {
  title: string;
  note?: string;
  children: ReactNode;
}): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={styles.part}>
      <header>
        <h3 id={titleId}>{title}</h3>
        {note && <Muted>{note}</Muted>}
      </header>
      {children}
    </section>
  );
}

function Parts({ task, evidence }: { task: Task; evidence: Gathered }): ReactNode {
  const text = useText().evidence;
  const { data: project } = useQuery(projectQuery(task.projectId));
  const { commit, account, review } = evidence;
  const mayAct = project !== undefined && project.role !== 'viewer' && canCheckAgain(task);
  const hasChange = commit !== null && commit !== task.baseCommit;
  return (
    <div className={styles.evidence}>
      {commit !== null && (
        <Part title={text.title} note={text.onCommit(commit.slice(0, 7))}>
          <ul className={styles.facts}>
            <FlagFacts evidence={evidence} isAlarming />
            <CheckFact task={task} check={evidence.check} mayAct={mayAct} />
            {hasChange && <TestsFact task={task} evidence={evidence} />}
            {hasChange && <FlagFacts evidence={evidence} isAlarming={false} />}
          </ul>
          {project?.autoMerge &&
            project.holdOnFlags &&
            task.status === 'in_review' &&
            evidence.flags.length > 0 && <Muted>{text.heldByFlag}</Muted>}
        </Part>
      )}
      {!isCheckOfWorkstream(task) && (
        <div className={styles.claims}>
          <Part title={text.asked}>
            <Request task={task} />
            <Criteria task={task} review={review} />
            {hasChange && <ReviewerState task={task} review={review} mayAct={mayAct} />}
          </Part>
          {review && review.findings.length > 0 && (
            <Part title={text.findings}>
              <Findings findings={review.findings} />
            </Part>
          )}
          {account && (
            <Part
              title={text.account}
              note={task.isByHand ? text.accountIsOlder : text.accountIsWord}
            >
              <Account text={account} />
            </Part>
          )}
        </div>
      )}
    </div>
  );
}

/** The top of the review page: what Rumo found, beside what was asked and what the agent says. */
export function Evidence({ task }: { task: Task }): ReactNode {
  // With the commit in the key, what was found on another is never on the screen.
  const query = useQuery({
    queryKey: ['tasks', task.projectId, 'evidence', task.id, task.commit],
    queryFn: () => api('getEvidence', { params: paramsOfTask(task) }),
  });
  return <Loaded query={query}>{(evidence) => <Parts task={task} evidence={evidence} />}</Loaded>;
}
