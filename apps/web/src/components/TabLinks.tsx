import { tabClasses } from '@rumo/ui';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';

/** Views that each have an address of their own. */
export function TabLinks({
  label,
  links,
}: {
  label: string;
  links: { to: string; title: ReactNode; end?: boolean }[];
}): ReactNode {
  return (
    <nav aria-label={label} className={tabClasses.links}>
      {links.map(({ to, title, end }) => (
        <NavLink key={to} to={to} end={end} className={tabClasses.tab}>
          {title}
        </NavLink>
      ))}
    </nav>
  );
}
