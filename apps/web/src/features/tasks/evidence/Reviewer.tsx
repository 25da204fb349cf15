import type { Review, Task } from '@rumo/contract';
import { Button, Cluster, Muted, Spinner } from '@rumo/ui';
import { MessageSquarePlus, ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { ActionButton } from '../../../components/ActionButton.tsx';
import { FailureNotice } from '../../../components/FailureNotice.tsx';
import { useText } from '../../../locales/use-text.ts';
import { paramsOfTask } from '../queries.ts';
import { useDiffActions } from '../review/use-diff-actions.ts';
import { StopButton } from '../StopButton.tsx';
import { Sentence } from './Claims.tsx';
import styles from './Evidence.module.css';
import { Fact } from './Fact.tsx';
import { LinesLink } from './LinesLink.tsx';

const tones = { met: 'good', not_met: 'bad', unclear: 'doubtful' } as const;

/** The acceptance criteria, with the Reviewer's verdicts once it has given them. */
export function Criteria({ task, review }: { task: Task; review: Review | null }): ReactNode {
  const text = useText().evidence;
  if (review?.status !== 'done') {
    return (
      task.acceptanceCriteria.length > 0 && (
        <ul aria-label={text.criteria} className={styles.criteria}>
          {task.acceptanceCriteria.map((criterion, index) => (
            <li key={index} dir="auto">
              {criterion}
            </li>
          ))}
        </ul>
      )
    );
  }
  return (
    <ul aria-label={text.criteria} className={styles.facts}>
      {review.criteria.map(({ criterion, verdict, reason, lines }, index) => (
        <Fact
          key={index}
          tone={tones[verdict]}
          says={
            <>
              {text.verdicts[verdict]} <bdi>{criterion}</bdi>
            </>
          }
        >
          <Muted>
            <Sentence text={reason} />
          </Muted>
          <p className={styles.links}>
            {lines.map((each, place) => (
              <LinesLink key={place} lines={each} />
            ))}
          </p>
        </Fact>
      ))}
    </ul>
  );
}

export function Findings({ findings }: Pick<Review, 'findings'>): ReactNode {
  const text = useText().evidence;
  const { addComment, hasComment } = useDiffActions();
  return (
    <ul className={styles.facts}>
      {findings.map(({ path, line, endLine, text: words }, index) => {
        const comment = {
          path,
          line: endLine,
          ...(line < endLine && { startLine: line }),
          text: words,
        };
        const isAdded = hasComment?.(comment);
        return (
          <Fact key={index} tone="doubtful" says={<Sentence text={words} />}>
            <Cluster>
              <LinesLink lines={{ path, line, endLine }} />
              {addComment && (
                <Button
                  variant="quiet"
                  icon={MessageSquarePlus}
                  onPress={() => isAdded || addComment(comment)}
                >
                  {isAdded ? text.commentAdded : text.addComment}
                </Button>
              )}
            </Cluster>
          </Fact>
        );
      })}
    </ul>
  );
}

/** Whose verdicts those are, or the way to get some. */
export function ReviewerState({
  task,
  review,
  mayAct,
}: {
  task: Task;
  review: Review | null;
  mayAct: boolean;
}): ReactNode {
  const text = useText().evidence;
  if (review?.status === 'done') return <Muted>{text.verdictsBy(review.model ?? '')}</Muted>;
  if (review?.status === 'running') {
    return (
      <Cluster>
        <Spinner />
        <output>{text.reviewing}</output>
        {mayAct && <StopButton task={task} />}
      </Cluster>
    );
  }
  return (
    <>
      {review &&
        (review.failure ? (
          <FailureNotice failure={review.failure} isCauseOnly />
        ) : (
          <Muted>{text.reviewUnfinished}</Muted>
        ))}
      {mayAct && (
        <Cluster>
          <ActionButton
            icon={ScanSearch}
            action={() => api('reviewTask', { params: paramsOfTask(task), body: {} })}
          >
            {text.askReviewer}
          </ActionButton>
        </Cluster>
      )}
    </>
  );
}
