import type { Task, TaskDiff } from '@rumo/contract';
import { Checkbox, Notice } from '@rumo/ui';
import { type ReactNode, type Ref, useImperativeHandle, useMemo, useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import { ProblemNotice } from '../../../components/ProblemNotice.tsx';
import { useText } from '../../../locales/use-text.ts';
import { searchFor } from '../../../navigation/citation-search.ts';
import type { EditedPlace } from '../by-hand/Edits.tsx';
import type { DraftComment } from '../draft-comments.ts';
import { CommentList } from './CommentList.tsx';
import { Diff, type DiffHandle } from './Diff.tsx';
import type { Target } from './FileDiff.tsx';
import type { ReviewComments } from './use-comments.ts';
import type { DiffActions, Lines } from './use-diff-actions.ts';
import { useSinceReview } from './use-since-review.ts';
import { useViewed } from './use-viewed.ts';

export interface TaskFilesHandle extends Pick<DiffActions, 'showLines'> {
  focusFile: (path: string) => void;
}

interface TaskFilesProps {
  ref: Ref<TaskFilesHandle>;
  task: Task;
  whole: TaskDiff;
  /** Without these two, the files are only for reading. */
  comments?: ReviewComments;
  onEdit?: (place: EditedPlace) => void;
}

/** A task's whole change, or what is new in it since the person's last review. */
export function TaskFiles({ ref, task, whole, comments, onEdit }: TaskFilesProps): ReactNode {
  const text = useText().diff;
  const navigate = useNavigate();
  const diff = useRef<DiffHandle>(null);
  const since = useSinceReview(task, whole);
  const { baseCommit, commit, files } = since.diff ?? whole;
  const { projectId } = task;
  const isSinceReview = since.diff !== undefined;
  const source = useMemo(
    () => baseCommit && commit && { projectId, baseCommit, commit, isSinceReview },
    [projectId, baseCommit, commit, isSinceReview],
  );
  // A file has one mark in both views, which is on its whole change where it has one.
  const marked = useMemo(() => [...(since.diff?.files ?? []), ...whole.files], [since.diff, whole]);
  const viewed = useViewed(task.id, commit ?? '', marked);

  function openInSheet({ path, range }: Target): void {
    const at = (range?.side === 'old' ? whole.baseCommit : whole.commit) ?? undefined;
    const lines = range?.startLine
      ? { line: range.startLine, endLine: range.line }
      : { line: range?.line };
    void navigate({ search: searchFor({ path, commit: at, ...lines }) });
  }

  function showLines({ path, line, endLine = line, side = 'new' }: Lines): void {
    const file =
      whole.files.find((each) => each.path === path) ??
      whole.files.find((each) => each.oldPath === path);
    const range = endLine
      ? { side, line: endLine, startLine: line === endLine ? undefined : line }
      : null;
    if (!file) return openInSheet({ path, range, opens: true });
    since.setOn(false);
    diff.current?.show({ path: file.path, range, opens: true });
  }
  useImperativeHandle(ref, () => ({
    showLines,
    focusFile: (path) => diff.current?.show({ path, range: null, opens: false, keepsPlace: true }),
  }));

  const isShown = ({ path, side }: DraftComment): boolean =>
    !(isSinceReview && side === 'old') &&
    files.some((file) => file.path === path && file.patch !== '');
  const [inside, outside] = [true, false].map((wanted) => {
    const all = comments?.placed.filter((each) => isShown(each) === wanted) ?? [];
    return comments && { all, onChange: (next: DraftComment[]) => comments.replace(all, next) };
  });

  return (
    <>
      {outside && <CommentList title={text.otherComments} comments={outside} />}
      {since.isOn && <ProblemNotice error={since.error} />}
      {source && (whole.files.length > 0 || since.applies) && (
        <Diff
          ref={diff}
          {...{ files, source, viewed, onEdit }}
          comments={inside}
          onNotFound={openInSheet}
        >
          {since.applies && (
            <Checkbox
              label={text.since}
              checked={since.isOn}
              onChange={({ target }) => since.setOn(target.checked)}
            />
          )}
        </Diff>
      )}
      {isSinceReview && files.length === 0 && <Notice>{text.nothingSince}</Notice>}
    </>
  );
}
