import { createContext, type ReactNode, use } from 'react';
import { useText } from '../locales/use-text.ts';

/** How many sessions wait for the person. */
export const WaitingCountContext = createContext(0);

export function DocumentTitle({ page }: { page: string }): ReactNode {
  const text = useText();
  const waiting = use(WaitingCountContext);
  const count = waiting > 0 ? `(${text.format.number(waiting)}) ` : '';
  return <title>{count + text.common.documentTitle(page)}</title>;
}
