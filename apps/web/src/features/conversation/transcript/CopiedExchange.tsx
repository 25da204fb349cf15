import type { SessionEvent } from '@rumo/contract';
import type { CopyType } from '@rumo/transcript';
import { Notice } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useText } from '../../../locales/use-text.ts';
import { Markdown } from '../markdown/Markdown.tsx';
import { describeSubject } from '../refs/describe-subject.ts';
import { SubjectNotices } from '../refs/SubjectNotices.tsx';
import { useActorName } from '../use-actor-name.ts';
import { Bubble } from './Bubble.tsx';
import { MessageActions } from './MessageActions.tsx';
import styles from './Turn.module.css';

/** A question and its answer from the session that this one continues. */
export function CopiedExchange({
  event: { seq, payload },
}: {
  event: SessionEvent<CopyType>;
}): ReactNode {
  const text = useText();
  const { promotion, conversation, agents } = text;
  const marks = { ...conversation.outcomes, running: promotion.copiedEarly };
  const name = useActorName(payload.askedBy);
  return (
    <>
      <Bubble
        seq={seq}
        said={payload.text}
        attachments={payload.attachments}
        question={payload}
        byline={<bdi>{promotion.copied(name)}</bdi>}
      />
      {payload.reply && (
        <article className={styles.reply}>
          <p className={styles.agent}>{promotion.copied(agents[payload.agent ?? 'consultant'])}</p>
          <SubjectNotices {...payload.subject} />
          <Markdown
            text={payload.reply}
            commit={payload.commit}
            baseCommit={payload.subject?.base?.commit}
          />
          {payload.subject && (
            <p className={styles.byline}>{describeSubject(payload.subject, text)}</p>
          )}
          <MessageActions seq={seq} said={payload.reply} />
        </article>
      )}
      {payload.incomplete && <Notice>{marks[payload.incomplete]}</Notice>}
    </>
  );
}
