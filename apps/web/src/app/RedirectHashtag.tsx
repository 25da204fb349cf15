import { parseTag } from '@rumo/contract';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { paths } from '../navigation/paths.ts';

/** A hashtag pasted after the address is a URL fragment, which only the page ever sees. */
export function RedirectHashtag({ otherwise }: { otherwise: ReactNode }): ReactNode {
  const tag = parseTag(useLocation().hash);
  return tag ? <Navigate replace to={paths.session(tag)} /> : otherwise;
}
