import { type ChangedFile, pictureTypes } from '@rumo/contract';
import { Muted } from '@rumo/ui';
import { type ReactNode, useState } from 'react';
import { addressOf } from '../../../api/client.ts';
import { useText } from '../../../locales/use-text.ts';
import styles from './Diff.module.css';
import type { DiffSource } from './diff-source.ts';

export function isPicture(path: string): boolean {
  return Object.keys(pictureTypes).some((ending) => path.toLowerCase().endsWith(`.${ending}`));
}

function Picture({
  side,
  path,
  address,
}: {
  side: 'old' | 'new';
  path: string;
  address: string;
}): ReactNode {
  const text = useText().diff;
  const [size, setSize] = useState<string>();
  const [hasFailed, setFailed] = useState(false);
  return (
    <figure data-side={side}>
      <figcaption>
        {text.pictures[side]} <Muted>{size}</Muted>
      </figcaption>
      {hasFailed ? (
        <Muted>{text.noPicture}</Muted>
      ) : (
        <img
          src={address}
          alt={path}
          onLoad={({ currentTarget: { naturalWidth, naturalHeight } }) =>
            setSize(`${naturalWidth} × ${naturalHeight}`)
          }
          onError={() => setFailed(true)}
        />
      )}
    </figure>
  );
}

export function Pictures({ file, source }: { file: ChangedFile; source: DiffSource }): ReactNode {
  const { projectId, baseCommit, commit } = source;
  const show = (side: 'old' | 'new', query: { path: string; commit: string }): ReactNode => {
    const address = `${addressOf('getPicture', { projectId })}?${new URLSearchParams(query).toString()}`;
    return <Picture key={address} side={side} path={query.path} address={address} />;
  };
  return (
    <div className={styles.pictures}>
      {file.status !== 'added' &&
        show('old', { path: file.oldPath ?? file.path, commit: baseCommit })}
      {file.status !== 'deleted' && show('new', { path: file.path, commit })}
    </div>
  );
}
