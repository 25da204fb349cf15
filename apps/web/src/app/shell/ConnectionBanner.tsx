import { Spinner } from '@rumo/ui';
import { type ReactNode, useState } from 'react';
import { useLiveMessages } from '../../lib/signed-in.ts';
import { useText } from '../../lib/text.ts';
import { useDebounced } from '../../lib/use-debounced.ts';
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
