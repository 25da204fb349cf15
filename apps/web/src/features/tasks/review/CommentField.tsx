import { Button, Muted, TextField } from '@rumo/ui';
import { Trash2 } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { useText } from '../../../locales/use-text.ts';
import { type DraftComment, isWritten } from '../draft-comments.ts';
import { AskButton } from './AskButton.tsx';
import styles from './Diff.module.css';
import { findLine } from './use-line-selection.ts';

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
  const { review: text, diff } = useText();
  const { path, side, startLine, line } = comment;
  const remove = (): void => onChange(all.filter((each) => each !== comment));

  /** Escape goes back to the line, from where the arrow keys go on. */
  function leave({ key, nativeEvent, currentTarget }: KeyboardEvent): void {
    if (key !== 'Escape' || nativeEvent.isComposing) return;
    findLine(currentTarget.closest('li'), `${side}-${line}`)?.focus();
    if (!isWritten(comment)) remove();
  }
  return (
    <div className={styles.comment} data-comment={`${side}-${line}`}>
      {startLine && <Muted>{diff.range(startLine, line)}</Muted>}
      <TextField
        rows={1}
        isLabelHidden
        label={text.comment(path, startLine ? `${startLine}-${line}` : String(line))}
        placeholder={text.commentPlaceholder}
        value={comment.text}
        onKeyDown={leave}
        onChange={(typed) =>
          onChange(all.map((each) => (each === comment ? { ...each, text: typed } : each)))
        }
      />
      <div className={styles.commentActions}>
        {/* Left here, the question would also go to the dev agent as a request for changes. */}
        <AskButton path={path} range={comment} question={comment.text} onMoved={remove} />
        <Button variant="quiet" icon={Trash2} aria-label={text.removeComment} onPress={remove} />
      </div>
    </div>
  );
}
