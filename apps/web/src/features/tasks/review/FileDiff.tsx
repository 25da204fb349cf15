import type { ChangedFile } from '@rumo/contract';
import { Badge, Button, Checkbox } from '@rumo/ui';
import { ChevronRight, Pencil } from 'lucide-react';
import {
  type CSSProperties,
  Fragment,
  type KeyboardEvent,
  memo,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import { useText } from '../../../locales/use-text.ts';
import type { DraftComment } from '../draft-comments.ts';
import { Counts } from './Counts.tsx';
import styles from './Diff.module.css';
import { type DiffSource, isRegular } from './diff-source.ts';
import { FileLines } from './FileLines.tsx';
import type { LineRange } from './line-range.ts';
import { isPicture, Pictures } from './Pictures.tsx';
import { WhenNear } from './WhenNear.tsx';

/** A place to scroll to and focus. With no `range`, it is the file's heading. */
export interface Target {
  path: string;
  range: LineRange | null;
  /** Whether a file that is folded opens for it. */
  opens: boolean;
  /** The heading takes the focus where it is, and the reader stays at their lines. */
  keepsPlace?: boolean;
}

export function canEdit({ mode, omitted }: ChangedFile): boolean {
  return isRegular(mode) && omitted !== 'binary';
}

export function rowsOf({ patch }: ChangedFile): number {
  return patch.split('\n').length;
}

interface FileDiffProps {
  file: ChangedFile;
  source: DiffSource;
  isSplit: boolean;
  /** It is drawn at once, however far from the screen it is. */
  isNeeded: boolean;
  isViewed: boolean;
  onViewed: (path: string, isViewed: boolean) => void;
  /** Those on this file. */
  comments?: DraftComment[];
  /** Without it, the file is only for reading. */
  onComments?: (path: string, comments: DraftComment[]) => void;
  onEdit?: (file: ChangedFile) => void;
  target: Target | null;
  onShown: (wasFound: boolean) => void;
}

export const FileDiff = memo(function FileDiff(props: FileDiffProps): ReactNode {
  const { file, source, isViewed, comments = [], onComments, onEdit, target, onShown } = props;
  const { path, oldPath, status, oldMode, mode, patch, omitted } = file;
  const { review: text, diff, common } = useText();
  const item = useRef<HTMLLIElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);

  // A viewed file is folded, until the person chooses otherwise.
  const [fold, setFold] = useState({ isViewed, isOpen: !isViewed });
  if (fold.isViewed !== isViewed) setFold({ isViewed, isOpen: !isViewed });
  else if (target?.opens && !fold.isOpen) setFold({ isViewed, isOpen: true });
  const { isOpen } = fold;

  // Folding a file by its stuck heading would leave the screen somewhere in a later file.
  const wasOpen = useRef(isOpen);
  useEffect(() => {
    if (wasOpen.current && !isOpen && item.current?.contains(document.activeElement))
      item.current.scrollIntoView({ block: 'nearest' });
    wasOpen.current = isOpen;
  }, [isOpen]);

  useEffect(() => {
    if (!target || (target.range && patch !== '')) return;
    toggle.current?.focus({ preventScroll: true });
    if (target.keepsPlace) toggle.current?.scrollIntoView({ block: 'nearest' });
    else item.current?.scrollIntoView({ block: 'start' });
    onShown(target.range === null);
  }, [target, patch, onShown]);

  /** The heading sticks, so the first line below it need not be the file's first. */
  function enterLines(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown') return;
    const { bottom } = event.currentTarget.getBoundingClientRect();
    const lines = item.current?.querySelectorAll<HTMLElement>('button[data-line]') ?? [];
    const line = [...lines].find((each) => each.getBoundingClientRect().top >= bottom);
    if (!line) return;
    event.preventDefault();
    line.focus();
  }

  const rows = isOpen ? rowsOf(file) : 0;
  const name = oldPath === null ? path : `${oldPath} → ${path}`;
  const hasPictures = isPicture(path) && (omitted !== null || patch !== '');
  return (
    <li
      ref={item}
      data-path={path}
      className={styles.file}
      style={{ '--rows': rows } as CSSProperties}
    >
      <div className={styles.heading}>
        <button
          ref={toggle}
          type="button"
          aria-expanded={isOpen}
          className={styles.toggle}
          onClick={() => setFold({ isViewed, isOpen: !isOpen })}
          onKeyDown={enterLines}
        >
          <ChevronRight />
          <code>
            {name.split(/(?<=\/)/).map((step, index) => (
              <Fragment key={index}>
                {step}
                <wbr />
              </Fragment>
            ))}
          </code>
          {status !== 'modified' && <Badge>{text.statuses[status]}</Badge>}
          {mode !== null && mode !== (oldMode ?? '100644') && (
            <Badge>{text.modes[mode] ?? mode}</Badge>
          )}
          <Counts {...file} />
        </button>
        {onEdit && canEdit(file) && (
          <Button
            variant="quiet"
            icon={Pencil}
            aria-label={common.editNamed(path)}
            onPress={() => onEdit(file)}
          />
        )}
        <Checkbox
          label={diff.viewed}
          aria-label={diff.viewedFile(path)}
          checked={isViewed}
          onChange={(event) => props.onViewed(path, event.target.checked)}
        />
      </div>
      {isOpen && (
        <WhenNear rows={rows} isNeeded={props.isNeeded || target !== null}>
          {hasPictures && <Pictures file={file} source={source} />}
          {patch === '' ? (
            !hasPictures && <p className={styles.omitted}>{text.omitted[omitted ?? 'nothing']}</p>
          ) : (
            <FileLines
              {...{ file, source, onShown }}
              isSplit={props.isSplit && status !== 'added' && status !== 'deleted'}
              isNeeded={props.isNeeded}
              comments={onComments && { all: comments, onChange: (all) => onComments(path, all) }}
              target={target?.range ?? null}
            />
          )}
        </WhenNear>
      )}
    </li>
  );
});
