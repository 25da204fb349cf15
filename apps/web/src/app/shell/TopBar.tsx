import { Button, buttonClass } from '@rumo/ui';
import { PanelLeft, Search, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { keysAsPrinted, shortcuts } from '../../shell/shortcuts.ts';
import styles from './TopBar.module.css';

interface TopBarProps {
  /** Absent while the sidebar is on screen anyway. */
  onShowSessions?: () => void;
  onSearch: () => void;
}

export function TopBar({ onShowSessions, onSearch }: TopBarProps): ReactNode {
  const text = useText();
  return (
    <header className={styles.bar}>
      <a
        href="#main"
        className={styles.skip}
        onClick={(event) => {
          event.preventDefault();
          document.querySelector<HTMLElement>('main h1')?.focus();
        }}
      >
        {text.common.skipToContent}
      </a>
      {onShowSessions && (
        <Button
          variant="quiet"
          icon={PanelLeft}
          aria-label={text.sidebar.open}
          onPress={onShowSessions}
        />
      )}
      <Link to={paths.dashboard} className={styles.brand}>
        <img src="/icon.svg" alt="" width={22} height={22} />
        {text.common.product}
      </Link>
      <Button variant="quiet" icon={Search} aria-haspopup="dialog" onPress={onSearch}>
        <span className={styles.word}>{text.search.title}</span>
        <kbd aria-hidden className={styles.keys}>
          {shortcuts.palette.map(keysAsPrinted)}
        </kbd>
      </Button>
      <Link to={paths.settings} className={buttonClass('quiet')}>
        <Settings />
        <span className={styles.word}>{text.settings.title}</span>
      </Link>
    </header>
  );
}
