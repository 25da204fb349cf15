import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, Outlet, ScrollRestoration, useLocation } from 'react-router-dom';
import { Loaded } from '../components/Loaded.tsx';
import { paths } from '../lib/paths.ts';
import { meQuery } from '../lib/queries.ts';
import { SignedInProvider } from './SignedInProvider.tsx';
import { TopBar } from './TopBar.tsx';

export function SignedInLayout(): ReactNode {
  const location = useLocation();
  return (
    <Loaded query={useQuery(meQuery)}>
      {(me) =>
        me ? (
          <SignedInProvider me={me}>
            <TopBar />
            <Outlet />
            <ScrollRestoration />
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
