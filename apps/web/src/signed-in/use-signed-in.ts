import type { User } from '@rumo/contract';
import type { LiveConnection, LiveMessage } from '@rumo/live';
import { createContext, use, useEffect, useEffectEvent } from 'react';
import type { Outbox } from './outbox.ts';

interface SignedIn {
  me: User;
  live: LiveConnection;
  outbox: Outbox;
}

export const SignedInContext = createContext<SignedIn | null>(null);

export function useSignedIn(): SignedIn {
  const signedIn = use(SignedInContext);
  if (!signedIn) throw new Error('This belongs under a signed-in route');
  return signedIn;
}

export function useLiveMessages(listener: (message: LiveMessage) => void): void {
  const { live } = useSignedIn();
  const hear = useEffectEvent(listener);
  useEffect(() => live.listen((message) => hear(message)), [live]);
}
