import { Button, TextField } from '@rumo/ui';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../../locales/use-text.ts';
import type { DraftComment } from '../draft-comments.ts';
import styles from './Review.module.css';

/** Some of the comments that a reviewer is writing. */
export interface Comments {
  all: DraftComment[];
  onChange: (all: DraftComment[]) => void;
}

export function CommentField({
  comment,
  comments: { all, onChange },
}: {
  comment: DraftComment;
  comments: Comments;
}): ReactNode {
  const text = useText().review;
  return (
    <div className={styles.comment}>
      <TextField
        autoFocus={comment.text === ''}
        rows={1}
        isLabelHidden
        label={text.comment(comment.path, comment.line)}
        placeholder={text.commentPlaceholder}
        value={comment.text}
        onChange={(typed) =>
          onChange(all.map((each) => (each === comment ? { ...each, text: typed } : each)))
        }
      />
      <Button
        variant="quiet"
        icon={Trash2}
        aria-label={text.removeComment}
        onPress={() => onChange(all.filter((each) => each !== comment))}
      />
    </div>
  );
}
