import type { ChangedFile } from '@rumo/contract';
import { Badge, Disclosure } from '@rumo/ui';
import { type ReactNode, useMemo } from 'react';
import { useText } from '../../../locales/use-text.ts';
import type { Comments } from './CommentField.tsx';
import { HunkView } from './HunkView.tsx';
import { parsePatch } from './parse-patch.ts';
import styles from './Review.module.css';

function FileBody({
  file: { path, patch, omitted },
  comments,
}: {
  file: ChangedFile;
  comments?: Comments;
}): ReactNode {
  const text = useText().review;
  const hunks = useMemo(() => parsePatch(patch), [patch]);
  if (hunks.length === 0)
    return <p className={styles.omitted}>{text.omitted[omitted ?? 'nothing']}</p>;
  return hunks.map((hunk, index) => (
    <HunkView key={index} path={path} hunk={hunk} comments={comments} />
  ));
}

export function FileDiff({
  file,
  isOpenAtFirst,
  comments,
}: {
  file: ChangedFile;
  isOpenAtFirst: boolean;
  comments?: Comments;
}): ReactNode {
  const text = useText().review;
  const { path, oldPath, status, oldMode, mode, additions, deletions } = file;
  const title = (
    <>
      <code className={styles.path}>{oldPath === null ? path : `${oldPath} → ${path}`}</code>
      {status !== 'modified' && <Badge>{text.statuses[status]}</Badge>}
      {mode !== null && mode !== (oldMode ?? '100644') && <Badge>{text.modes[mode] ?? mode}</Badge>}
      {additions > 0 && <span className={styles.additions}>+{additions}</span>}
      {deletions > 0 && <span className={styles.deletions}>−{deletions}</span>}
    </>
  );
  return (
    <li className={styles.file}>
      <Disclosure isOpenAtFirst={isOpenAtFirst} title={title}>
        <FileBody file={file} comments={comments} />
      </Disclosure>
    </li>
  );
}
