import { buttonClass, Notice } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { useSignedIn } from '../../signed-in/use-signed-in.ts';
import { installationQuery } from './installation-query.ts';

/** Tells the admins of an upgraded installation what its accounts can reach, until one of them has chosen. */
export function ServerKeysNotice(): ReactNode {
  const text = useText().serverKeys;
  const { me } = useSignedIn();
  const { data } = useQuery({ ...installationQuery, enabled: me.admin });
  if (!data?.isUndecided) return null;

  const choose = (
    <Link to={paths.people} className={buttonClass()}>
      {text.choose}
    </Link>
  );
  return <Notice action={choose}>{text.undecided}</Notice>;
}
