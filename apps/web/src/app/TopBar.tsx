import { Badge, buttonClass, Spinner } from '@rumo/ui';
import { Settings } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../lib/paths.ts';
import { useLiveMessages } from '../lib/signed-in.ts';
import { useText } from '../lib/text.ts';
import styles from './TopBar.module.css';

export function TopBar(): ReactNode {
  const text = useText();
  const [isLost, setLost] = useState(false);
  useLiveMessages(({ type }) => setLost(type === 'disconnected'));

  return (
    <header className={styles.bar}>
      <Link to={paths.dashboard} className={styles.brand}>
        <img src="/icon.svg" alt="" width={22} height={22} />
        {text.common.product}
      </Link>
      <output>
        {isLost && (
          <Badge>
            <Spinner />
            {text.common.reconnecting}
          </Badge>
        )}
      </output>
      <Link to={paths.settings} className={buttonClass('quiet')}>
        <Settings />
        {text.settings.title}
      </Link>
    </header>
  );
}
