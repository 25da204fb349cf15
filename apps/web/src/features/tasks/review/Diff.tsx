import type { ChangedFile } from '@rumo/contract';
import { Button, Checkbox, Disclosure, Muted } from '@rumo/ui';
import {
  type ReactNode,
  type Ref,
  useDeferredValue,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
} from 'react';
import { useAskAboutLines } from '../../../components/use-ask-about-lines.tsx';
import { useText } from '../../../locales/use-text.ts';
import { preferences } from '../../../storage/preferences.ts';
import { useStored } from '../../../storage/stored.ts';
import type { EditedPlace } from '../by-hand/Edits.tsx';
import type { DraftComment } from '../draft-comments.ts';
import { AskContext } from './AskButton.tsx';
import type { Comments } from './CommentField.tsx';
import styles from './Diff.module.css';
import type { DiffSource } from './diff-source.ts';
import { canEdit, FileDiff, rowsOf, type Target } from './FileDiff.tsx';
import { FileTree } from './FileTree.tsx';
import { parsePatch } from './parse-patch.ts';
import { useFileShortcuts } from './use-file-shortcuts.ts';
import { useSize } from './use-size.ts';
import { useStable } from './use-stable.ts';
import type { Viewed } from './use-viewed.ts';

/** Up to this, a diff is drawn whole, so that the browser's search finds all of it. A larger one is drawn as it is scrolled. */
const rowsDrawnWhole = 1500;
const filesAtOnce = 300;
/** In pixels: the least that each layout needs. */
const widths = { sideBySide: 780, tree: 920, both: 1180 };

/** The line that has the focus, or else the file's first change. */
function lineToEdit({ patch }: ChangedFile): number {
  const lines = parsePatch(patch).flatMap((hunk) => hunk.lines);
  const [side, number] = document.activeElement?.getAttribute('data-line')?.split('-') ?? [];
  if (side === 'new') return Number(number);
  const start = lines.findIndex(({ kind, old }) =>
    side ? old === Number(number) : kind !== 'kept',
  );
  return lines.slice(start).find((line) => line.new !== undefined)?.new ?? 1;
}

export interface DiffHandle {
  show: (target: Target) => void;
}

interface DiffProps {
  ref?: Ref<DiffHandle>;
  files: ChangedFile[];
  source: DiffSource;
  viewed: Viewed;
  /** Without these two, it is only for reading. */
  comments?: Comments;
  onEdit?: (place: EditedPlace) => void;
  /** The lines that it was asked to show are not in it. */
  onNotFound?: (target: Target) => void;
  /** More choices of what is shown. */
  children?: ReactNode;
}

export function Diff(props: DiffProps): ReactNode {
  const { ref, files, source, viewed, comments, onEdit, onNotFound, children } = props;
  const { diff: text, review } = useText();
  const frame = useRef<HTMLElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const [listed, setListed] = useState(filesAtOnce);
  const [target, setTarget] = useState<Target | null>(null);
  const targetIndex = files.findIndex(({ path }) => path === target?.path);
  if (targetIndex >= listed) setListed(targetIndex + 1);
  useImperativeHandle(ref, () => ({ show: setTarget }), []);

  const width = useSize(frame, 'offsetWidth');
  const canSplit = width >= widths.sideBySide;
  const isSplit = useStored(preferences.sideBySide) && canSplit;
  const hasTree = files.length > 1;
  const isTreeBeside = hasTree && width >= (isSplit ? widths.both : widths.tree);
  // A tree of hundreds of files would hold up the first of them.
  const isPainted = useDeferredValue(true, false);
  const rows = useMemo(() => files.reduce((sum, file) => sum + rowsOf(file), 0), [files]);

  const openFile = useStable((path: string) => setTarget({ path, range: null, opens: true }));
  const onViewed = useStable(viewed.set);
  const edit = useStable((file: ChangedFile) =>
    onEdit?.({ path: file.path, line: lineToEdit(file) }),
  );
  const onComments = useStable((path: string, own: DraftComment[]) =>
    comments?.onChange([...comments.all.filter((each) => each.path !== path), ...own]),
  );
  const onShown = useStable((wasFound: boolean) => {
    if (target && !wasFound) onNotFound?.(target);
    setTarget(null);
  });
  useFileShortcuts({
    list,
    files,
    goTo: (path) => setTarget({ path, range: null, opens: false }),
    toggleViewed: (path) => viewed.set(path, !viewed.paths.has(path)),
    edit: (file) => canEdit(file) && edit(file),
  });

  const { canAsk, ask, chooser } = useAskAboutLines(source.projectId);
  const asking = useMemo(() => (canAsk ? { ask, source } : null), [canAsk, ask, source]);

  const tree = <FileTree files={files} viewed={viewed.paths} onOpen={openFile} />;
  const viewedCount = files.filter(({ path }) => viewed.paths.has(path)).length;
  function showFile(file: ChangedFile, index: number): ReactNode {
    const own = comments?.all.filter(({ path }) => path === file.path);
    return (
      <FileDiff
        key={file.path}
        {...{ file, source, isSplit, onViewed, onShown }}
        isNeeded={rows <= rowsDrawnWhole}
        isViewed={viewed.paths.has(file.path)}
        comments={own?.length ? own : undefined}
        onComments={comments && onComments}
        onEdit={onEdit && edit}
        target={index === targetIndex ? target : null}
      />
    );
  }

  return (
    <section ref={frame} aria-label={text.title} className={styles.frame}>
      <div className={styles.diff} data-wide={isSplit || isTreeBeside || undefined}>
        <div className={styles.choices}>
          <Muted>{hasTree && text.progress(viewedCount, files.length)}</Muted>
          {children}
          {canSplit && (
            <Checkbox
              label={text.sideBySide}
              checked={isSplit}
              onChange={(event) => preferences.sideBySide.set(event.target.checked)}
            />
          )}
        </div>
        {hasTree && !isTreeBeside && <Disclosure title={text.files}>{tree}</Disclosure>}
        <div className={styles.columns}>
          {isTreeBeside && <div className={styles.tree}>{isPainted && tree}</div>}
          <AskContext value={asking}>
            <ul ref={list} className={styles.files}>
              {width > 0 && files.slice(0, listed).map(showFile)}
            </ul>
          </AskContext>
        </div>
        {files.length > listed && (
          <Button onPress={() => setListed(listed + filesAtOnce)}>
            {review.moreFiles(files.length - listed)}
          </Button>
        )}
      </div>
      {chooser}
    </section>
  );
}
