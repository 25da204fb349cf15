import { draftOf, type SessionEvent } from '@rumo/contract';
import { subjectOf, type Turn } from '@rumo/transcript';
import { Brain } from 'lucide-react';
import { type ReactNode, use, useDeferredValue } from 'react';
import { useText } from '../../../locales/use-text.ts';
import { DraftsContext } from '../drafts.tsx';
import { Markdown } from '../markdown/Markdown.tsx';
import { Aside } from './Aside.tsx';
import { MessageActions } from './MessageActions.tsx';
import { useThreadFacts } from './thread-context.ts';
import styles from './Turn.module.css';

/** What an agent said or, without `reply`, is saying. One component, so the one becomes the other in place. */
export function Reply({
  turn,
  reply,
}: {
  turn: Turn;
  reply?: SessionEvent<'agent.replied'>;
}): ReactNode {
  const text = useText().conversation;
  const { task } = useThreadFacts();
  const draft = reply ? null : draftOf(use(DraftsContext), turn.id);
  // Typing goes first.
  const said = useDeferredValue(reply?.payload.text ?? draft?.reply ?? '');
  return (
    <>
      {draft?.reasoning && <Aside icon={Brain} title={text.reasoning} text={draft.reasoning} />}
      {said && (
        <article aria-busy={!reply} className={styles.reply}>
          {/* A dev agent cites what it has written since its turn began. */}
          <Markdown
            text={said}
            commit={task?.commit ?? turn.start?.commit}
            baseCommit={task?.baseCommit ?? subjectOf(turn)?.base?.commit}
          />
          {reply && (
            <MessageActions seq={reply.seq} said={reply.payload.text} forkSeq={turn.endSeq} />
          )}
        </article>
      )}
    </>
  );
}
