import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { paths } from './paths.ts';

const key = 'dashboard filters';

/** The dashboard as this tab last showed it. */
export function lastDashboard(): string {
  return paths.dashboard + (sessionStorage.getItem(key) ?? '');
}

export function useRememberDashboard(): void {
  const { search } = useLocation();
  useEffect(() => sessionStorage.setItem(key, search), [search]);
}
