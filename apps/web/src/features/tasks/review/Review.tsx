import {
  canWorkByHand,
  commitMessageOf,
  isFinished,
  isSettled,
  type Task,
  type TaskDiff,
} from '@rumo/contract';
import { EmptyState, Muted, Notice, Stack, TextField } from '@rumo/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { FileDiffIcon } from 'lucide-react';
import { type CSSProperties, type ReactNode, useRef, useState } from 'react';
import { addressOf, api } from '../../../api/client.ts';
import { Loaded } from '../../../components/Loaded.tsx';
import { SendingNotice } from '../../../components/SendingNotice.tsx';
import { useText } from '../../../locales/use-text.ts';
import { useSavedValue } from '../../../signed-in/use-saved-text.ts';
import { Checkpoints } from '../by-hand/Checkpoints.tsx';
import { type EditedPlace, Edits } from '../by-hand/Edits.tsx';
import { isWritten } from '../draft-comments.ts';
import { Evidence } from '../evidence/Evidence.tsx';
import { FailedCheckNotice, isHeldByCheck } from '../FailedCheckNotice.tsx';
import { isCheckOfWorkstream, paramsOfTask } from '../queries.ts';
import { RefusedHostsNotice } from '../RefusedHostsNotice.tsx';
import { CommentList } from './CommentList.tsx';
import { ConflictsNotice } from './ConflictsNotice.tsx';
import styles from './Review.module.css';
import { TaskFiles, type TaskFilesHandle } from './TaskFiles.tsx';
import { useComments } from './use-comments.ts';
import { type DiffActions, DiffActionsContext } from './use-diff-actions.ts';
import { useSize } from './use-size.ts';
import { Verdict } from './Verdict.tsx';

interface ReviewProps {
  task: Task;
  /** The tasks of its session. */
  all: Task[];
  canWrite: boolean;
}

function Changes({ task, all, diff, canWrite }: ReviewProps & { diff: TaskDiff }): ReactNode {
  const { review: text, shipping, editor } = useText();
  const { commit, files, conflicts } = diff;
  const bar = useRef<HTMLDivElement>(null);
  const barHeight = useSize(bar, 'offsetHeight');
  const taskFiles = useRef<TaskFilesHandle>(null);
  const [edited, setEdited] = useState<EditedPlace | null>(null);
  const [message, setMessage] = useSavedValue<string>(`commit message of ${task.id}`);
  const proposed = commitMessageOf(
    task,
    files.map(({ path }) => path),
  );
  const reviewed =
    canWrite && task.status === 'in_review' && commit === task.commit ? commit : null;
  const isCheckingHands = task.isByHand && task.status === 'working' && task.stage === 'check';
  const canChange = canWrite && canWorkByHand(task);
  const canComment = canChange || (canWrite && isCheckingHands);
  const comments = useComments(task, diff, canComment);
  const { placed, outdated } = comments;
  const { submodules, filters } = task.missing;
  const actions: DiffActions = {
    showLines: (lines) => taskFiles.current?.showLines(lines),
    addComment: canComment ? comments.add : null,
    hasComment: canComment ? comments.has : null,
  };

  return (
    <div className={styles.changes} style={{ '--bar-height': `${barHeight}px` } as CSSProperties}>
      <div ref={bar} className={styles.bar}>
        <Muted>{text.summary(files.length, commit?.slice(0, 7))}</Muted>
        {files.length > 0 && (
          <a download href={addressOf('getTaskPatch', paramsOfTask(task))}>
            {text.patch}
          </a>
        )}
        <output>{isCheckingHands && editor.checking}</output>
        {canChange && (
          <Verdict
            task={task}
            all={all}
            merging={reviewed ? { commit: reviewed, message: message?.trim() || undefined } : null}
            comments={{ placed: placed.filter(isWritten), outdated: outdated.filter(isWritten) }}
            onSent={comments.clear}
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
        {commit && (
          <Edits
            {...{ task, commit }}
            canSave={canChange}
            place={edited}
            onOpen={setEdited}
            onSaved={(path) => taskFiles.current?.focusFile(path)}
          />
        )}
        <DiffActionsContext value={actions}>
          <Evidence task={task} />
        </DiffActionsContext>
        {(reviewed || (canWrite && isCheckingHands)) && files.length > 0 && (
          <TextField
            rows={1}
            label={shipping.message}
            placeholder={proposed}
            value={message ?? proposed}
            onChange={(typed) => setMessage(typed === proposed ? null : typed)}
          />
        )}
        <Checkpoints task={task} canGoBack={canChange} />
        {canComment && files.length > 0 && <Muted>{text.commentsGoAlong(0)}</Muted>}
        {submodules.length > 0 && <Notice>{text.submodules(submodules)}</Notice>}
        {filters.length > 0 && <Notice>{text.filters(filters)}</Notice>}
        {files.length === 0 && !isCheckOfWorkstream(task) && (
          <EmptyState
            icon={FileDiffIcon}
            {...text.empty[task.status === 'in_review' || isFinished(task) ? 'atEnd' : 'yet']}
          />
        )}
        <CommentList
          title={canComment ? text.outdatedComments : text.unsentComments}
          comments={{ all: outdated, onChange: (next) => comments.replace(outdated, next) }}
        />
        <TaskFiles
          ref={taskFiles}
          task={task}
          whole={diff}
          comments={canComment ? comments : undefined}
          onEdit={canComment ? setEdited : undefined}
        />
      </Stack>
    </div>
  );
}

export default function Review(props: ReviewProps): ReactNode {
  const { task } = props;
  // What is in review, or merged, is one commit and need not be fetched again with every other task's news.
  const query = useQuery({
    queryKey: isSettled(task)
      ? ['diff', task.id, task.commit]
      : ['tasks', task.projectId, 'diff', task.id, task.commit],
    queryFn: () => api('getTaskDiff', { params: paramsOfTask(task) }),
    // The reader keeps their place while an edit is checked, or the agent writes on.
    placeholderData: keepPreviousData,
  });
  return (
    <div data-scrolls className={styles.review}>
      <Loaded query={query}>{(diff) => <Changes {...props} diff={diff} />}</Loaded>
    </div>
  );
}
