import '@rumo/ui/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router-dom';
import { createQueryClient } from './api/query-client.ts';
import { Preferred } from './app/Preferred.tsx';
import { createRouter } from './app/router.tsx';

// Zod tries `eval` unless told not to, which the content policy forbids. It loads on demand, and
// reads this when it does.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

const root = document.querySelector('#root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <QueryClientProvider client={createQueryClient()}>
        <Preferred>
          <RouterProvider router={createRouter()} />
        </Preferred>
      </QueryClientProvider>
    </StrictMode>,
  );
}
