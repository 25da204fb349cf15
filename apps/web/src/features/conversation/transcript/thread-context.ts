import type { Session, Task } from '@rumo/contract';
import { createContext, use } from 'react';

/** What a row needs to know of the conversation around it. */
interface ThreadFacts {
  session: Session;
  task: Task | undefined;
  canTalk: boolean;
  runningTurnId: string | undefined;
  lastTurnId: string | undefined;
  /** What was asked of each turn that can be asked again, by the turn's id. */
  unanswered: ReadonlyMap<string, string>;
}

export const ThreadContext = createContext<ThreadFacts | null>(null);

export function useThreadFacts(): ThreadFacts {
  const facts = use(ThreadContext);
  if (!facts) throw new Error('This belongs in a Transcript');
  return facts;
}
