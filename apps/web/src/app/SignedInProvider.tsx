import type { User } from '@rumo/contract';
import { LiveConnection } from '@rumo/live';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { meQuery } from '../api/queries.ts';
import { createRefresher } from '../api/refresh.ts';
import { Outbox } from '../signed-in/outbox.ts';
import { SignedInContext } from '../signed-in/use-signed-in.ts';

const resendMs = 3000;

/** For as long as someone is signed in: holds the live socket open, keeps queries fresh, and sends what waits. */
export function SignedInProvider({ me, children }: { me: User; children: ReactNode }): ReactNode {
  const client = useQueryClient();
  const [live] = useState(
    () => new LiveConnection({ origin: location.origin, openSocket: (url) => new WebSocket(url) }),
  );
  const [outbox] = useState(
    () =>
      new Outbox({
        userId: me.id,
        live,
        onSignInLost: () => void client.invalidateQueries(meQuery),
      }),
  );

  useEffect(() => live.connect(), [live]);
  useEffect(() => {
    const refreshAfter = createRefresher(client);
    return live.listen((message) => {
      refreshAfter(message);
      if (message.type === 'connected') void outbox.flush();
      // A browser does not say why a socket was refused, and the reason may be that the sign-in has ended.
      if (message.type === 'disconnected') void client.invalidateQueries(meQuery);
    });
  }, [live, client, outbox]);
  // A request can fail while the socket holds.
  useEffect(() => {
    const timer = setInterval(() => void outbox.flush(), resendMs);
    return () => clearInterval(timer);
  }, [outbox]);

  const signedIn = useMemo(() => ({ me, live, outbox }), [me, live, outbox]);
  return <SignedInContext value={signedIn}>{children}</SignedInContext>;
}
