import type { RefChoice, Session, Task } from '@rumo/contract';
import { foldTranscript, layOutRows } from '@rumo/transcript';
import { EmptyState } from '@rumo/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { kindIcons } from '../../../components/KindBadge.tsx';
import { useText } from '../../../locales/use-text.ts';
import type { ForkPoint } from '../fork/fork-point.ts';
import { ForkDialog } from '../fork/ForkDialog.tsx';
import { findOpenOffers, OffersContext } from '../ideation/open-offers.ts';
import { findOpenQuestions } from './find-open-questions.ts';
import { RowList, type RowListProps } from './RowList.tsx';
import { ThreadContext } from './thread-context.ts';

interface TranscriptProps extends Omit<RowListProps, 'rows' | 'children'> {
  session: Session;
  sessionRef: RefChoice | null;
  task: Task | undefined;
  canTalk: boolean;
  canFork: boolean;
}

export function Transcript({
  session,
  sessionRef,
  task,
  canTalk,
  canFork,
  ...list
}: TranscriptProps): ReactNode {
  const text = useText().conversation;
  const { events, later } = list.thread;
  const [openedSeq] = useState(events.at(-1)?.seq ?? 0);
  const entries = useMemo(() => foldTranscript(events), [events]);
  const rows = useMemo(() => layOutRows(entries, openedSeq), [entries, openedSeq]);

  // What is the last thing loaded may have been answered long ago.
  const isCurrent = later === null;
  const turns = isCurrent ? entries.filter((entry) => entry.type === 'turn') : [];
  const runningTurnId = turns.find((turn) => !turn.end)?.id;
  const lastTurnId = turns.at(-1)?.id;
  const unanswered = useMemo(
    () => findOpenQuestions(isCurrent ? entries : []),
    [entries, isCurrent],
  );
  // The dialog is kept here, because a row is unmounted once it scrolls out of sight.
  const [forkPoint, setForkPoint] = useState<ForkPoint>();
  const fork = canFork ? setForkPoint : undefined;
  const facts = useMemo(
    () => ({ session, sessionRef, task, canTalk, fork, runningTurnId, lastTurnId, unanswered }),
    [session, sessionRef, task, canTalk, fork, runningTurnId, lastTurnId, unanswered],
  );
  const offers = useMemo(
    () => ({ session, ...findOpenOffers(events, canTalk && isCurrent) }),
    [session, events, canTalk, isCurrent],
  );

  return (
    <ThreadContext value={facts}>
      <OffersContext value={offers}>
        <RowList rows={rows} {...list}>
          {!task && <EmptyState icon={kindIcons[session.kind]} {...text.empty[session.kind]} />}
        </RowList>
      </OffersContext>
      {forkPoint && (
        <ForkDialog session={session} {...forkPoint} onClose={() => setForkPoint(undefined)} />
      )}
    </ThreadContext>
  );
}
