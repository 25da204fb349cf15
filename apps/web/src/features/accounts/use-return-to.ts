import { useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { paths } from '../../navigation/paths.ts';

const key = 'page after signing in';

/** The page that the person asked for. The tab keeps it while they are at the provider, until they are let in. */
export function useReturnTo(isLetIn: boolean): string {
  const state = useLocation().state as { returnTo: string } | null;
  const [returnTo] = useState(state?.returnTo ?? sessionStorage.getItem(key) ?? paths.dashboard);
  useEffect(() => {
    if (isLetIn) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, returnTo);
  }, [isLetIn, returnTo]);
  return returnTo;
}
