import type { ChangedFile } from '@rumo/contract';
import { Button } from '@rumo/ui';
import { type ReactNode, useState } from 'react';
import { useText } from '../../../locales/use-text.ts';
import type { Comments } from './CommentField.tsx';
import { FileDiff } from './FileDiff.tsx';
import styles from './Review.module.css';

/** Files past this many changed lines start closed, so that a large change opens quickly. */
const linesOpenAtFirst = 1500;
const filesAtOnce = 100;

/** Without `comments`, it is only for reading. */
export function FileList({
  files,
  comments,
}: {
  files: ChangedFile[];
  comments?: Comments;
}): ReactNode {
  const text = useText().review;
  const [shown, setShown] = useState(filesAtOnce);
  const sizes = files.map(({ additions, deletions, omitted }) =>
    omitted ? 0 : additions + deletions,
  );
  const isOpenAtFirst = (index: number): boolean =>
    index < 50 && sizes.slice(0, index + 1).reduce((sum, size) => sum + size) <= linesOpenAtFirst;
  return (
    <>
      <ul className={styles.files}>
        {files.slice(0, shown).map((file, index) => (
          <FileDiff
            key={file.path}
            file={file}
            isOpenAtFirst={isOpenAtFirst(index)}
            comments={comments}
          />
        ))}
      </ul>
      {files.length > shown && (
        <Button onPress={() => setShown(shown + filesAtOnce)}>
          {text.moreFiles(files.length - shown)}
        </Button>
      )}
    </>
  );
}
