import { signedOutCloseCode, type User } from '@rumo/contract';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { LiveConnection } from '../lib/live-connection.ts';
import { meQuery } from '../lib/queries.ts';
import { refreshAfter } from '../lib/refresh.ts';
import { SignedInContext } from '../lib/signed-in.ts';

/** Holds the live socket open for as long as someone is signed in, and keeps every query fresh by it. */
export function SignedInProvider({ me, children }: { me: User; children: ReactNode }): ReactNode {
  const client = useQueryClient();
  const [live] = useState(() => new LiveConnection());

  useEffect(() => live.connect(), [live]);
  useEffect(
    () =>
      live.listen((message) => {
        // Whatever changed while there was no socket went unannounced.
        if (message.type === 'connected') void client.invalidateQueries();
        else if (message.type !== 'disconnected') refreshAfter(client, message);
        else if (message.code === signedOutCloseCode) void client.invalidateQueries(meQuery);
      }),
    [live, client],
  );

  return (
    <SignedInContext value={useMemo(() => ({ me, live }), [me, live])}>{children}</SignedInContext>
  );
}
