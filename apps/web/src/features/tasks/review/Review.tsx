import { isFinished, isSettled, type Task, type TaskDiff } from '@rumo/contract';
import { Button, Cluster, EmptyState, Muted, Notice, Stack } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { FileDiffIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { addressOf, api } from '../../../api/client.ts';
import { CommandRow } from '../../../components/CommandRow.tsx';
import { Loaded } from '../../../components/Loaded.tsx';
import { useText } from '../../../locales/use-text.ts';
import { isWritten, useDraftComments } from '../draft-comments.ts';
import { CheckAgainButton, FailedCheckNotice, isHeldByCheck } from '../FailedCheckNotice.tsx';
import { paramsOfTask } from '../queries.ts';
import { RefusedHostsNotice } from '../RefusedHostsNotice.tsx';
import { ConflictsNotice } from './ConflictsNotice.tsx';
import { CommentList } from './CommentList.tsx';
import { FileDiff } from './FileDiff.tsx';
import { placeComments } from './place-comments.ts';
import styles from './Review.module.css';
import { Verdict } from './Verdict.tsx';

/** Files past this many changed lines start closed, so that a large change opens quickly. */
const linesOpenAtFirst = 1500;
const filesAtOnce = 100;

function Changes({
  task,
  diff: { commit, files, conflicts },
  canWrite,
}: {
  task: Task;
  diff: TaskDiff;
  canWrite: boolean;
}): ReactNode {
  const text = useText().review;
  const [saved, setSaved] = useDraftComments(task);
  const [shown, setShown] = useState(filesAtOnce);
  const reviewed =
    canWrite && task.status === 'in_review' && commit === task.commit ? commit : null;
  const { placed, outdated } = placeComments(saved, reviewed ? files : []);
  const { submodules, filters } = task.missing;
  const sizes = files.map(({ additions, deletions, omitted }) =>
    omitted ? 0 : additions + deletions,
  );
  const isOpenAtFirst = (index: number): boolean =>
    index < 50 && sizes.slice(0, index + 1).reduce((sum, size) => sum + size) <= linesOpenAtFirst;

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
            commit={reviewed}
            comments={{ placed: placed.filter(isWritten), outdated: outdated.filter(isWritten) }}
            onSent={() => setSaved([])}
          />
        )}
      </div>
      <Stack>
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
        {reviewed && files.length > 0 && <Muted>{text.commentsGoAlong(0)}</Muted>}
        {submodules.length > 0 && <Notice>{text.submodules(submodules)}</Notice>}
        {filters.length > 0 && <Notice>{text.filters(filters)}</Notice>}
        {files.length === 0 && (
          <EmptyState
            icon={FileDiffIcon}
            {...text.empty[task.status === 'in_review' || isFinished(task) ? 'atEnd' : 'yet']}
          />
        )}
        <CommentList
          title={reviewed ? text.outdatedComments : text.unsentComments}
          comments={{ all: outdated, onChange: (all) => setSaved([...placed, ...all]) }}
        />
        <ul className={styles.files}>
          {files.slice(0, shown).map((file, index) => (
            <FileDiff
              key={file.path}
              file={file}
              isOpenAtFirst={isOpenAtFirst(index)}
              comments={
                reviewed
                  ? { all: placed, onChange: (all) => setSaved([...all, ...outdated]) }
                  : undefined
              }
            />
          ))}
        </ul>
        {files.length > shown && (
          <Button onPress={() => setShown(shown + filesAtOnce)}>
            {text.moreFiles(files.length - shown)}
          </Button>
        )}
      </Stack>
    </>
  );
}

export default function Review({ task, canWrite }: { task: Task; canWrite: boolean }): ReactNode {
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
        {(diff) => <Changes key={diff.commit} task={task} diff={diff} canWrite={canWrite} />}
      </Loaded>
    </div>
  );
}
