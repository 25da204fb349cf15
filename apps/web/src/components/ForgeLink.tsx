import type { ReactNode } from 'react';

/** An address that a forge gave may be anything, so only one on the web becomes a link. */
export function ForgeLink({
  url,
  children,
}: {
  url: string | null;
  children: ReactNode;
}): ReactNode {
  if (url === null || !/^https?:\/\//i.test(url)) return <span>{children}</span>;
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}
