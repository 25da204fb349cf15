import { Dialog } from '@rumo/ui';
import type { ReactNode } from 'react';
import { Sidebar } from '../../features/attention/Sidebar.tsx';
import type { Waiting } from '../../features/attention/use-waiting.ts';
import { Palette } from '../../features/search/Palette.tsx';
import { NewSessionDialog } from '../../features/sessions/NewSessionDialog.tsx';
import { useText } from '../../locales/use-text.ts';
import type { Command } from '../../shell/use-shell.ts';
import styles from './Shell.module.css';
import { ShortcutsDialog } from './ShortcutsDialog.tsx';
import type { Overlay } from './use-commands.ts';

interface OverlayViewProps {
  overlay: Overlay;
  commands: Command[];
  waiting: Waiting;
  onClose: () => void;
}

/** What the shell opens over a page. */
export function OverlayView({ overlay, commands, waiting, onClose }: OverlayViewProps): ReactNode {
  const text = useText();
  switch (overlay.type) {
    case 'palette':
      return <Palette commands={commands} onClose={onClose} />;
    case 'shortcuts':
      return <ShortcutsDialog onClose={onClose} />;
    case 'chooser':
      return (
        <NewSessionDialog projects={overlay.projects} askedKind={overlay.kind} onClose={onClose} />
      );
    case 'sessions':
      return (
        <Dialog
          shape="drawer"
          title={text.sidebar.title}
          closeLabel={text.common.close}
          onClose={onClose}
        >
          <div className={styles.drawer}>
            <Sidebar waiting={waiting} onNavigate={onClose} />
          </div>
        </Dialog>
      );
  }
}
