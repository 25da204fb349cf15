import type { ComponentType } from 'react';
import { createBrowserRouter, type RouteObject } from 'react-router-dom';
import { CrashPage } from './pages/CrashPage.tsx';
import { DashboardPage } from './pages/DashboardPage.tsx';
import { NotFoundPage } from './pages/NotFoundPage.tsx';
import { NotLoadedPage } from './pages/NotLoadedPage.tsx';
import { RedirectHashtag } from './RedirectHashtag.tsx';
import { SignedInLayout } from './SignedInLayout.tsx';

function onDemand(path: string, load: () => Promise<ComponentType>): RouteObject {
  return { path, lazy: { Component: () => load().catch(() => NotLoadedPage) } };
}

const signedInRoutes: RouteObject[] = [
  { path: '/', element: <RedirectHashtag otherwise={<DashboardPage />} /> },
  { path: '/s', element: <RedirectHashtag otherwise={<NotFoundPage thing="session" />} /> },
  onDemand('/s/:tag/*', async () => (await import('./pages/SessionPage.tsx')).SessionPage),
  onDemand(
    '/projects/:projectId',
    async () => (await import('./pages/ProjectPage.tsx')).ProjectPage,
  ),
  onDemand(
    '/projects/:projectId/settings',
    async () => (await import('./pages/ProjectSettingsPage.tsx')).ProjectSettingsPage,
  ),
  onDemand(
    '/projects/:projectId/workstreams/:workstreamId/*',
    async () => (await import('./pages/WorkstreamPage.tsx')).WorkstreamPage,
  ),
  ...['tasks/:taskId', 'workstreams/:workstreamId'].map((subject) =>
    onDemand(
      `/projects/:projectId/${subject}/preview`,
      async () => (await import('./pages/PreviewPage.tsx')).PreviewPage,
    ),
  ),
  onDemand('/search', async () => (await import('./pages/SearchPage.tsx')).SearchPage),
  onDemand('/settings', async () => (await import('./pages/SettingsPage.tsx')).SettingsPage),
  { path: '*', element: <NotFoundPage thing="page" /> },
];

export function createRouter(): ReturnType<typeof createBrowserRouter> {
  return createBrowserRouter([
    {
      ErrorBoundary: CrashPage,
      HydrateFallback: () => null,
      children: [
        onDemand('/sign-in', async () => (await import('./pages/SignInPage.tsx')).SignInPage),
        onDemand('/setup', async () => (await import('./pages/SetupPage.tsx')).SetupPage),
        { Component: SignedInLayout, children: signedInRoutes },
      ],
    },
  ]);
}
