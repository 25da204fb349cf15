import type { Session } from '@rumo/contract';
import { Menu } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { FileBraces, FileText, Pin, PinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { addressOf } from '../../api/client.ts';
import { mySessionsQuery, paramsOf } from '../../api/queries.ts';
import { usePin } from '../../api/use-pin.ts';
import { useText } from '../../locales/use-text.ts';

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
