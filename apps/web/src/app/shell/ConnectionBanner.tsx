import { Spinner } from '@rumo/ui';
import { type ReactNode, useState } from 'react';
import { useText } from '../../locales/use-text.ts';
import { useLiveMessages } from '../../signed-in/use-signed-in.ts';
import { useDebounced } from '../../timing/use-debounced.ts';
import styles from './Shell.module.css';

/** Says nothing of a break that mends itself at once. */
export function ConnectionBanner(): ReactNode {
  const text = useText().common;
  const [isLost, setLost] = useState(false);
  useLiveMessages(({ type }) => setLost(type === 'disconnected'));
  const hasLasted = useDebounced(isLost, 1000);
  return (
    <output>
      {isLost && hasLasted && (
        <span className={styles.banner}>
          <Spinner />
          {text.reconnecting}
        </span>
      )}
    </output>
  );
}
