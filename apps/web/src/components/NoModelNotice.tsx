import { buttonClass, Notice } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { connectionStatusQuery } from '../api/queries.ts';
import { useText } from '../locales/use-text.ts';
import { paths } from '../navigation/paths.ts';
import { useSignedIn } from '../signed-in/use-signed-in.ts';

/** Shows only while there is no connection, and says how to add one. */
export function NoModelNotice(): ReactNode {
  const text = useText().connections;
  const { me } = useSignedIn();
  const { data } = useQuery(connectionStatusQuery);
  if (data?.connected !== false) return null;
  if (!me.admin) return <Notice>{text.noneForMember}</Notice>;

  const connect = (
    <Link to={paths.connections} className={buttonClass()}>
      {text.connect}
    </Link>
  );
  return <Notice action={connect}>{text.noneForAdmin}</Notice>;
}
