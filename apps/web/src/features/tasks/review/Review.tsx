import { commitMessageOf, isFinished, isSettled, type Task, type TaskDiff } from '@rumo/contract';
import { Cluster, EmptyState, Muted, Notice, Stack, TextField } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { FileDiffIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { addressOf, api } from '../../../api/client.ts';
import { CommandRow } from '../../../components/CommandRow.tsx';
import { Loaded } from '../../../components/Loaded.tsx';
import { SendingNotice } from '../../../components/SendingNotice.tsx';
import { useText } from '../../../locales/use-text.ts';
import { useSavedValue } from '../../../signed-in/use-saved-text.ts';
import { isWritten, useDraftComments } from '../draft-comments.ts';
import { CheckAgainButton, FailedCheckNotice, isHeldByCheck } from '../FailedCheckNotice.tsx';
import { isCheckOfWorkstream, paramsOfTask } from '../queries.ts';
import { RefusedHostsNotice } from '../RefusedHostsNotice.tsx';
import { ConflictsNotice } from './ConflictsNotice.tsx';
import { CommentList } from './CommentList.tsx';
import { FileList } from './FileList.tsx';
import { placeComments } from './place-comments.ts';
import styles from './Review.module.css';
import { Verdict } from './Verdict.tsx';

interface ReviewProps {
  task: Task;
  /** The tasks of its session. */
  all: Task[];
  canWrite: boolean;
}

function Changes({
  task,
  all,
  diff: { commit, files, conflicts },
  canWrite,
}: ReviewProps & { diff: TaskDiff }): ReactNode {
  const { review: text, shipping } = useText();
  const [saved, setSaved] = useDraftComments(task);
  const [edited, setEdited] = useSavedValue<string>(`commit message of ${task.id}`);
  const proposed = commitMessageOf(
    task,
    files.map(({ path }) => path),
  );
  const reviewed =
    canWrite && task.status === 'in_review' && commit === task.commit ? commit : null;
  const { placed, outdated } = placeComments(saved, reviewed ? files : []);
  const { submodules, filters } = task.missing;

  return (
    <>
      <div className={styles.bar}>
        <Muted>{text.summary(files.length, commit?.slice(0, 7))}</Muted>
        {files.length > 0 && (
          <a download href={addressOf('getTaskPatch', paramsOfTask(task))}>
            {text.patch}
          </a>
        )}
        {reviewed && (
          <Verdict
            task={task}
            all={all}
            merging={{ commit: reviewed, message: edited?.trim() || undefined }}
            comments={{ placed: placed.filter(isWritten), outdated: outdated.filter(isWritten) }}
            onSent={() => setSaved([])}
          />
        )}
      </div>
      <Stack>
        {task.stage === 'merge' && <SendingNotice workstreamId={task.workstreamId} />}
        {isHeldByCheck(task) && (
          <FailedCheckNotice task={task} canWrite={canWrite} view="changes" />
        )}
        <ConflictsNotice conflicts={conflicts} />
        <RefusedHostsNotice task={task} />
        {task.check && (
          <CommandRow
            projectId={task.projectId}
            purpose="check"
            command={task.check.command}
            result={task.check}
          />
        )}
        {reviewed && task.check && (
          <Cluster>
            <CheckAgainButton task={task} />
          </Cluster>
        )}
        {!task.check && task.status === 'in_review' && <Notice>{text.unchecked}</Notice>}
        {reviewed && files.length > 0 && (
          <TextField
            rows={1}
            label={shipping.message}
            placeholder={proposed}
            value={edited ?? proposed}
            onChange={(typed) => setEdited(typed === proposed ? null : typed)}
          />
        )}
        {reviewed && files.length > 0 && <Muted>{text.commentsGoAlong(0)}</Muted>}
        {submodules.length > 0 && <Notice>{text.submodules(submodules)}</Notice>}
        {filters.length > 0 && <Notice>{text.filters(filters)}</Notice>}
        {files.length === 0 && !isCheckOfWorkstream(task) && (
          <EmptyState
            icon={FileDiffIcon}
            {...text.empty[task.status === 'in_review' || isFinished(task) ? 'atEnd' : 'yet']}
          />
        )}
        <CommentList
          title={reviewed ? text.outdatedComments : text.unsentComments}
          comments={{ all: outdated, onChange: (kept) => setSaved([...placed, ...kept]) }}
        />
        <FileList
          files={files}
          comments={
            reviewed
              ? { all: placed, onChange: (kept) => setSaved([...kept, ...outdated]) }
              : undefined
          }
        />
      </Stack>
    </>
  );
}

export default function Review(props: ReviewProps): ReactNode {
  const { task } = props;
  // What is in review, or merged, is one commit and need not be fetched again with every other task's news.
  const query = useQuery({
    queryKey: isSettled(task)
      ? ['diff', task.id, task.commit]
      : ['tasks', task.projectId, 'diff', task.id],
    queryFn: () => api('getTaskDiff', { params: paramsOfTask(task) }),
  });
  return (
    <div className={styles.review}>
      <Loaded query={query}>
        {(diff) => <Changes key={diff.commit} {...props} diff={diff} />}
      </Loaded>
    </div>
  );
}
