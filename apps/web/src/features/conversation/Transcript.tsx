import {
  draftOf,
  type Session,
  type SessionEvent,
  type Task,
  type TaskStatus,
} from '@rumo/contract';
import { Button } from '@rumo/ui';
import { RotateCcw } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { CommandRow } from '../../components/CommandRow.tsx';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { api } from '../../lib/api.ts';
import { paramsOf } from '../../lib/queries.ts';
import { useText } from '../../lib/text.ts';
import { useChange } from '../../lib/use-change.ts';
import { CopiedExchange } from './CopiedExchange.tsx';
import { useDrafts } from './drafts.tsx';
import type { Entry } from './fold-transcript.ts';
import { findOpenOffers, OffersContext } from './ideation/open-offers.ts';
import { PersonEntry } from './PersonEntry.tsx';
import { TurnView } from './TurnView.tsx';

function RetryButton({ session }: { session: Session }): ReactNode {
  const text = useText().conversation;
  const retry = useChange('session', () =>
    api('retryTurn', { params: paramsOf(session), body: {} }),
  );
  return (
    <>
      <Button icon={RotateCcw} isPending={retry.isPending} onPress={() => retry.mutate()}>
        {text.retry}
      </Button>
      <ProblemNotice error={retry.error} />
    </>
  );
}

interface TranscriptProps {
  session: Session;
  task?: Task;
  events: SessionEvent[];
  entries: Entry[];
  canTalk: boolean;
}

const heldUpBy: Partial<Record<TaskStatus, 'start' | 'approval'>> = {
  queued: 'start',
  awaiting_approval: 'approval',
};

export function Transcript({
  session,
  task,
  events,
  entries,
  canTalk,
}: TranscriptProps): ReactNode {
  const drafts = useDrafts();
  const offers = useMemo(
    () => ({ session, ...findOpenOffers(events, canTalk) }),
    [session, events, canTalk],
  );
  const turns = entries.filter((entry) => entry.type === 'turn');
  const running = turns.find((turn) => !turn.end);

  function show(entry: Entry): ReactNode {
    if (entry.type === 'command')
      return <CommandRow key={entry.seq} {...entry} result={entry.result} />;
    if (entry.type === 'promotion.copied')
      return <CopiedExchange key={entry.seq} {...entry.payload} />;
    if (entry.type !== 'turn') return <PersonEntry key={entry.seq} event={entry} />;
    return (
      <TurnView
        key={entry.id}
        turn={entry}
        waitsFor={entry === running ? ((task && heldUpBy[task.status]) ?? null) : 'turn'}
        // A dev agent cites what it has written since its turn began.
        commit={task?.commit ?? entry.start?.commit}
        draft={draftOf(drafts, entry.id)}
        isEndingShownElsewhere={task?.status === 'blocked' && entry === turns.at(-1)}
        retry={canTalk && !task && entry === turns.at(-1) && <RetryButton session={session} />}
      />
    );
  }
  return <OffersContext value={offers}>{entries.map(show)}</OffersContext>;
}
