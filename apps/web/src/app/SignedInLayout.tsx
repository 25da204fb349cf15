import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Location, Navigate, Outlet, ScrollRestoration, useLocation } from 'react-router-dom';
import { meQuery } from '../api/queries.ts';
import { Loaded } from '../components/Loaded.tsx';
import { paths } from '../navigation/paths.ts';
import { Page } from './pages/Page.tsx';
import { Shell } from './shell/Shell.tsx';
import { SignedInProvider } from './SignedInProvider.tsx';

/** The dashboard is where it was left, however the person comes back to it. */
function scrollKeyOf({ pathname, key }: Location): string {
  return pathname === paths.dashboard ? pathname : key;
}

export function SignedInLayout(): ReactNode {
  const location = useLocation();
  const query = useQuery(meQuery);
  return (
    <Loaded
      query={query}
      frame={(state) =>
        query.error ? (
          <Page width="narrow" title="Rumo">
            {state}
          </Page>
        ) : (
          state
        )
      }
    >
      {(me) =>
        me ? (
          <SignedInProvider key={me.id} me={me}>
            <Shell>
              <Outlet />
            </Shell>
            <ScrollRestoration getKey={scrollKeyOf} />
          </SignedInProvider>
        ) : (
          <Navigate
            replace
            to={paths.signIn}
            state={{ returnTo: location.pathname + location.search + location.hash }}
          />
        )
      }
    </Loaded>
  );
}
