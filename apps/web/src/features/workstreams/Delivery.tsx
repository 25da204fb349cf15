import type { PendingWork, Project, Workstream } from '@rumo/contract';
import { buttonClass, Card, Cluster, Disclosure, Muted, Notice, Section } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Link } from 'react-router-dom';
import { addressOf, api } from '../../api/client.ts';
import { paramsOfWorkstream } from '../../api/workstream-queries.ts';
import { cloneCommand } from '../../components/clone-command.ts';
import { Copyable } from '../../components/Copyable.tsx';
import { ForgeLink } from '../../components/ForgeLink.tsx';
import { Output } from '../../components/Output.tsx';
import { TimeAgo } from '../../components/TimeAgo.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { SendButtons } from './SendButtons.tsx';
import styles from './Workstream.module.css';

interface DeliveryProps {
  project: Project;
  workstream: Workstream;
}

/** All that the base branch lacks, which includes what was delivered and has not been merged there. */
function NotInBase({
  work: { commits, files, conflicts },
  baseBranch,
}: {
  work: PendingWork;
  baseBranch: string;
}): ReactNode {
  const text = useText().delivery;
  const captionId = useId();
  if (commits.length === 0) return null;
  return (
    <>
      <div>
        <h3 id={captionId} className={styles.heading}>
          {text.notInBase(baseBranch)}
        </h3>
        <ul aria-labelledby={captionId}>
          {commits.map((subject, index) => (
            <li key={index} dir="auto">
              {subject}
            </li>
          ))}
        </ul>
      </div>
      <Disclosure title={text.files(files.length)}>
        <Output text={files.join('\n')} />
      </Disclosure>
      {conflicts.length > 0 && <Notice>{text.conflicts}</Notice>}
    </>
  );
}

function Checked({ project, workstream }: DeliveryProps): ReactNode {
  const text = useText().delivery;
  const { check, commit, undeliveredTasks } = workstream;
  const willCheck = project.checkCommand !== null && undeliveredTasks > 0;
  return (
    <>
      {check && (
        <Muted>
          {text.checked(check.exitCode === 0, check.commit.slice(0, 7))}{' '}
          <code>{check.command}</code>
        </Muted>
      )}
      {willCheck && commit !== null && commit !== check?.commit && (
        <Muted>{text.unchecked(commit.slice(0, 7))}</Muted>
      )}
    </>
  );
}

function LastDelivery({
  project,
  workstream: { lastDelivery, pullRequest, status },
  isMerged,
}: DeliveryProps & { isMerged: boolean }): ReactNode {
  const text = useText().delivery;
  if (!lastDelivery) return null;
  const { branch, baseBranch, mergeCommand, compareUrl, createdAt } = lastDelivery;
  const isForPersonToMerge = status === 'open' && !pullRequest && !isMerged;
  return (
    <>
      <p>
        {text.delivered} <code>{branch}</code> ·{' '}
        <Muted>
          <TimeAgo at={createdAt} />
        </Muted>
      </p>
      {mergeCommand === null && (
        <>
          <Muted>{text.toClone(baseBranch)}</Muted>
          <Copyable value={cloneCommand(project)} />
        </>
      )}
      {mergeCommand !== null && isMerged && <Muted>{text.merged(baseBranch)}</Muted>}
      {mergeCommand !== null && isForPersonToMerge && (
        <>
          <Muted>{text.toMerge(baseBranch)}</Muted>
          <Copyable value={mergeCommand} />
          {compareUrl && <ForgeLink url={compareUrl}>{text.compare}</ForgeLink>}
        </>
      )}
    </>
  );
}

function ForgeHint({ project, workstream }: DeliveryProps): ReactNode {
  const text = useText().delivery;
  if (project.forge || workstream.isDefault) return null;
  return (
    <Muted>
      {text.noForge} <Link to={paths.projectSettings(project.id)}>{text.connectForge}</Link>
    </Muted>
  );
}

/** What has been sent and what could be. Absent until a task has been merged. */
export function Delivery({ isRemote, ...props }: DeliveryProps & { isRemote: boolean }): ReactNode {
  const text = useText().delivery;
  const { project, workstream } = props;
  const { id, baseBranch, commit, undeliveredTasks, lastDelivery } = workstream;
  const params = paramsOfWorkstream(workstream);
  const hasWork = undeliveredTasks > 0 || lastDelivery !== null;
  const isOpen = workstream.status === 'open';
  // It fetches the source, so it is not asked again with every task's news. People merge in another window.
  const { data: pending } = useQuery({
    queryKey: ['pending work', id, baseBranch, commit, lastDelivery?.id, isOpen],
    queryFn: () => api('getWorkstreamPending', { params }),
    enabled: hasWork && isOpen,
    refetchOnWindowFocus: true,
  });
  if (!hasWork) return null;

  const hasPatch =
    project.source === null || (workstream.status !== 'shipped' && pending?.files.length !== 0);
  const canSend = isOpen && project.role === 'maintainer';
  const whatWaits = [
    text.ready(undeliveredTasks),
    isOpen && !canSend && text.needsMaintainer,
    canSend && workstream.isDefault && text.addsBranch,
  ];
  const actions = (
    <Cluster align="end">
      {hasPatch && (
        <a download href={addressOf('getWorkstreamPatch', params)} className={buttonClass('quiet')}>
          <Download />
          {text.patch}
        </a>
      )}
      {canSend && <SendButtons {...props} />}
    </Cluster>
  );
  return (
    <Card>
      <Section
        title={text.title}
        description={undeliveredTasks > 0 ? whatWaits.filter(Boolean).join(' ') : text.nothingNew}
        action={actions}
      >
        {pending && undeliveredTasks > 0 && <NotInBase work={pending} baseBranch={baseBranch} />}
        <Checked {...props} />
        <LastDelivery {...props} isMerged={pending?.isLastDeliveryMerged ?? false} />
        {canSend && isRemote && <ForgeHint {...props} />}
      </Section>
    </Card>
  );
}
