import { type ComponentProps, type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { useLocation } from 'react-router-dom';

/** Takes the focus on arriving from another page, so that keyboard and screen reader start here. */
export function PageHeading({ children, ...props }: ComponentProps<'h1'>): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const { pathname, key } = useLocation();
  const arrive = useEffectEvent(() => {
    const isFirstPage = key === 'default';
    if (!isFirstPage && !document.activeElement?.closest('main, [role=dialog]'))
      heading.current?.focus({ preventScroll: true });
  });
  useEffect(() => arrive(), [pathname]);
  return (
    <h1 ref={heading} tabIndex={-1} {...props}>
      {children}
    </h1>
  );
}
