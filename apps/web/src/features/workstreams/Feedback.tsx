import { excerpt, type PullRequest } from '@rumo/contract';
import { Badge, Cluster, Disclosure, Muted } from '@rumo/ui';
import { CircleAlert, CircleCheck, CircleMinus, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../../components/ActionButton.tsx';
import { ForgeLink } from '../../components/ForgeLink.tsx';
import { TimeAgo } from '../../components/TimeAgo.tsx';
import { useText } from '../../locales/use-text.ts';
import { CommentText } from './CommentText.tsx';
import styles from './Workstream.module.css';

const checkIcons = {
  pending: Clock,
  passed: CircleCheck,
  failed: CircleAlert,
  skipped: CircleMinus,
};

function CheckView({ check }: { check: PullRequest['checks'][number] }): ReactNode {
  const text = useText().pullRequests;
  const Icon = checkIcons[check.status];
  return (
    <Cluster>
      <Badge tone={check.status === 'failed' ? 'danger' : 'neutral'}>
        <Icon />
        {text.checkStatuses[check.status]}
      </Badge>
      <ForgeLink url={check.url}>
        <bdi>{check.name}</bdi>
      </ForgeLink>
      <Muted>
        <bdi>{check.summary}</bdi>
      </Muted>
    </Cluster>
  );
}

function CommentView({ comment }: { comment: PullRequest['comments'][number] }): ReactNode {
  const text = useText().pullRequests;
  const { author, verdict, path, line, isResolved, url, createdAt } = comment;
  return (
    <>
      <Cluster>
        <strong dir="auto">{author}</strong>
        {verdict && (
          <Badge tone={verdict === 'approved' ? 'neutral' : 'danger'}>
            {text.verdicts[verdict]}
          </Badge>
        )}
        {path !== null && <code>{line === null ? path : `${path}:${line}`}</code>}
        {isResolved && <Badge>{text.resolved}</Badge>}
        <Muted>
          <ForgeLink url={url}>
            <TimeAgo at={createdAt} />
          </ForgeLink>
        </Muted>
      </Cluster>
      <CommentText text={comment.text} />
    </>
  );
}

function OtherChecks({ checks }: { checks: PullRequest['checks'] }): ReactNode {
  const text = useText().pullRequests;
  const groups = (['pending', 'passed', 'skipped'] as const)
    .map((status) => ({ status, own: checks.filter((check) => check.status === status) }))
    .filter(({ own }) => own.length > 0);
  if (groups.length === 0) return null;
  const counts = groups.map(({ status, own }) => text.checkCounts[status](own.length));
  return (
    <Disclosure title={text.otherChecks(counts)}>
      <ul className={styles.feedback}>
        {groups
          .flatMap(({ own }) => own)
          .map((check) => (
            <li key={check.id}>
              <CheckView check={check} />
            </li>
          ))}
      </ul>
    </Disclosure>
  );
}

interface FeedbackProps {
  pullRequest: PullRequest;
  /** Absent where nothing may be dismissed. */
  onDismiss?: (id: string) => Promise<unknown>;
}

/** A pull request's failed checks, reviews and comments, and then its other checks, folded away. */
export function Feedback({
  pullRequest: { checks, comments },
  onDismiss,
}: FeedbackProps): ReactNode {
  const { pullRequests: text, common } = useText();
  if (checks.length + comments.length === 0) return <Muted>{text.quiet}</Muted>;

  function list(
    title: string,
    items: { id: string; isOpen: boolean; name: string; view: ReactNode }[],
  ): ReactNode {
    if (items.length === 0) return null;
    return (
      <div>
        <h3 className={styles.heading}>{title}</h3>
        <ul aria-label={title} className={styles.feedback}>
          {items.map(({ id, isOpen, name, view }) => (
            <li key={id}>
              {view}
              {isOpen && onDismiss && (
                <ActionButton
                  variant="quiet"
                  aria-label={text.dismiss(name)}
                  action={() => onDismiss(id)}
                >
                  {common.dismiss}
                </ActionButton>
              )}
            </li>
          ))}
        </ul>
      </div>
    );
  }

  return (
    <>
      {list(
        text.failedChecks,
        checks
          .filter(({ status }) => status === 'failed')
          .map((check) => ({ ...check, view: <CheckView check={check} /> })),
      )}
      {list(
        text.comments,
        comments.map((comment) => ({
          ...comment,
          name: excerpt(comment.text || comment.author, 60),
          view: <CommentView comment={comment} />,
        })),
      )}
      <OtherChecks checks={checks} />
    </>
  );
}
