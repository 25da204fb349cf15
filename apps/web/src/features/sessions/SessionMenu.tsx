import type { Session } from '@rumo/contract';
import { Menu } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { FileBraces, FileText, Pin, PinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { addressOf } from '../../lib/api.ts';
import { mySessionsQuery, paramsOf } from '../../lib/queries.ts';
import { useText } from '../../lib/text.ts';
import { usePin } from '../../lib/use-pin.ts';

/** What anyone who can see a session may do with it. */
export function SessionMenu({ session }: { session: Session }): ReactNode {
  const text = useText().sessions;
  const pin = usePin(session);
  const { data: isPinned } = useQuery({
    ...mySessionsQuery,
    staleTime: Infinity,
    select: (mine) => mine.some((each) => each.pinned && each.session.id === session.id),
  });
  const address = addressOf('exportSession', paramsOf(session));
  return (
    <Menu
      label={text.moreActions}
      entries={[
        isPinned
          ? { title: text.unpin, icon: PinOff, onAction: () => pin(false) }
          : { title: text.pin, icon: Pin, onAction: () => pin(true) },
        { title: text.exportAs.markdown, icon: FileText, href: address, download: true },
        {
          title: text.exportAs.json,
          icon: FileBraces,
          href: `${address}?format=json`,
          download: true,
        },
      ]}
    />
  );
}
