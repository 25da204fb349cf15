import type { RefChoice, Session, Task } from '@rumo/contract';
import { createContext, use } from 'react';
import type { ForkPoint, Question } from '../fork/fork-point.ts';

/** What a row needs to know of the conversation around it. */
interface ThreadFacts {
  session: Session;
  sessionRef: RefChoice | null;
  task: Task | undefined;
  canTalk: boolean;
  /** Opens the dialog that forks. It is absent where the person cannot. */
  fork: ((point: ForkPoint) => void) | undefined;
  runningTurnId: string | undefined;
  lastTurnId: string | undefined;
  /** What was asked of each turn that can be asked again, by the turn's id. */
  unanswered: ReadonlyMap<string, Question>;
}

export const ThreadContext = createContext<ThreadFacts | null>(null);

export function useThreadFacts(): ThreadFacts {
  const facts = use(ThreadContext);
  if (!facts) throw new Error('This belongs in a Transcript');
  return facts;
}
