import { problemStatus, type Project, roleAllows, type Workstream } from '@rumo/contract';
import { Badge, buttonClass, Card, Cluster, Muted, Notice, Section } from '@rumo/ui';
import { RefreshCw, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { api } from '../../api/client.ts';
import { useIdempotencyKey } from '../../api/use-idempotency-key.ts';
import { paramsOfWorkstream } from '../../api/workstream-queries.ts';
import { ActionButton } from '../../components/ActionButton.tsx';
import { ForgeLink } from '../../components/ForgeLink.tsx';
import { openFeedbackOf } from '../../components/workstream-facts.ts';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { Feedback } from './Feedback.tsx';

interface PullRequestProps {
  project: Project;
  workstream: Workstream;
}

function ForgeProblemNotice({
  project,
  workstream: { forgeProblem },
}: PullRequestProps): ReactNode {
  const { pullRequests: text, common } = useText();
  if (!forgeProblem) return null;
  const { code } = forgeProblem;
  const passes = code === 'forge_unavailable' || code === 'forge_rate_limited';
  const settings = (
    <Link to={paths.projectSettings(project.id)} className={buttonClass()}>
      {text.settings}
    </Link>
  );
  return (
    <Notice tone="danger" action={!passes && project.role === 'maintainer' && settings}>
      <p>{text.unread}</p>
      <p>{common.problem({ ...forgeProblem, type: '', title: '', status: problemStatus[code] })}</p>
    </Notice>
  );
}

function OpenFeedbackNotice({
  workstream,
  canWrite,
}: {
  workstream: Workstream;
  canWrite: boolean;
}): ReactNode {
  const text = useText().pullRequests;
  const navigate = useNavigate();
  const once = useIdempotencyKey();
  const { comments, failedChecks } = openFeedbackOf(workstream);
  if (comments + failedChecks === 0) return null;

  async function address(): Promise<void> {
    const params = paramsOfWorkstream(workstream);
    const task = await once(params, (idempotencyKey) =>
      api('addressFeedback', { params, body: {}, idempotencyKey }),
    );
    await navigate(paths.task(task.sessionId, task));
  }
  const button = (
    <ActionButton variant="primary" icon={Wrench} action={address}>
      {text.address}
    </ActionButton>
  );
  return (
    <Notice action={canWrite && button}>
      <p>{text.waits(text.feedback(comments, failedChecks))}</p>
      {canWrite && <Muted>{text.addressHint}</Muted>}
    </Notice>
  );
}

/** The pull request as Rumo last read it. Absent until there is one. */
export function PullRequestCard({ project, workstream }: PullRequestProps): ReactNode {
  const text = useText().pullRequests;
  const { pullRequest, status } = workstream;
  if (!pullRequest) return null;
  const { number, url, state, draft, title } = pullRequest;
  const params = paramsOfWorkstream(workstream);
  const canWrite = roleAllows(project.role, 'developer') && status === 'open' && state === 'open';
  const dismiss = (id: string): Promise<unknown> =>
    api('dismissFeedback', { params, body: { ids: [id] } });
  const refresh = status === 'open' && project.forge && (
    <ActionButton variant="quiet" icon={RefreshCw} action={() => api('getPullRequest', { params })}>
      {text.refresh}
    </ActionButton>
  );
  return (
    <Card>
      <Section title={text.numbered(number)} action={refresh}>
        <Cluster>
          <Badge tone={state === 'closed' ? 'danger' : 'neutral'}>
            {text.states[state === 'open' && draft ? 'draft' : state]}
          </Badge>
          <ForgeLink url={url}>
            <bdi>{title}</bdi>
          </ForgeLink>
        </Cluster>
        {status === 'open' && <ForgeProblemNotice project={project} workstream={workstream} />}
        {status === 'open' && state === 'closed' && <Notice>{text.isClosed}</Notice>}
        <OpenFeedbackNotice workstream={workstream} canWrite={canWrite} />
        <Feedback pullRequest={pullRequest} onDismiss={canWrite ? dismiss : undefined} />
      </Section>
    </Card>
  );
}
