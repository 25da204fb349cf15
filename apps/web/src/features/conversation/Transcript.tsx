import type { Session } from '@rumo/contract';
import { Button } from '@rumo/ui';
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { api } from '../../lib/api.ts';
import { paramsOf } from '../../lib/queries.ts';
import { useText } from '../../lib/text.ts';
import { useChange } from '../../lib/use-change.ts';
import type { Entry } from './fold-transcript.ts';
import { PersonEntry } from './PersonEntry.tsx';
import { TurnView } from './TurnView.tsx';
import { useDraft } from './use-draft.ts';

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
  entries: Entry[];
  canRetry: boolean;
}

export function Transcript({ session, entries, canRetry }: TranscriptProps): ReactNode {
  const draft = useDraft(session.id);
  const turns = entries.filter((entry) => entry.type === 'turn');
  const running = turns.find((turn) => !turn.end);

  return entries.map((entry) =>
    entry.type === 'turn' ? (
      <TurnView
        key={entry.id}
        turn={entry}
        isQueued={!entry.end && entry !== running}
        draft={entry === running && draft?.turnId === entry.id ? draft : null}
        retry={canRetry && entry === turns.at(-1) && <RetryButton session={session} />}
      />
    ) : (
      <PersonEntry key={entry.seq} event={entry} />
    ),
  );
}
