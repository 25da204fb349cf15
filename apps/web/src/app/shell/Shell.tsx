import { type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { WaitingCountContext } from '../../components/DocumentTitle.tsx';
import { lazyDialog, preloadDialogs } from '../../components/lazy-dialog.tsx';
import { Sidebar } from '../../features/attention/Sidebar.tsx';
import { useNotifications } from '../../features/attention/use-notifications.ts';
import { useWaiting } from '../../features/attention/use-waiting.ts';
import { useTellLanguage } from '../../features/preferences/use-tell-language.ts';
import { useShortcut } from '../../shell/shortcuts.ts';
import { type Command, ShellContext, type Toast } from '../../shell/use-shell.ts';
import { ConnectionBanner } from './ConnectionBanner.tsx';
import styles from './Shell.module.css';
import { ToastView } from './ToastView.tsx';
import { TopBar } from './TopBar.tsx';
import { type Overlay, useCommands } from './use-commands.ts';
import { useKeepFocus } from './use-keep-focus.ts';
import { useSettingsCommands } from './use-settings-commands.ts';

const OverlayView = lazyDialog(async () => (await import('./OverlayView.tsx')).OverlayView);

const roomForSidebar = '(width >= 64rem)';

function onRoomChange(listener: () => void): () => void {
  const media = matchMedia(roomForSidebar);
  media.addEventListener('change', listener);
  return () => media.removeEventListener('change', listener);
}

/** The frame around every signed-in page, and what opens over it. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const hasSidebar = useSyncExternalStore(onRoomChange, () => matchMedia(roomForSidebar).matches);
  const [overlay, show] = useState<Overlay | null>(null);
  const [toast, setToast] = useState<Toast | null>(null);
  const [offered, setOffered] = useState<Command[]>([]);
  const commands = [...useCommands(show), ...useSettingsCommands(setToast)];
  const waiting = useWaiting();

  useEffect(() => preloadDialogs(), []);
  useNotifications(waiting);
  useTellLanguage();
  useKeepFocus();
  useShortcut('palette', () => show({ type: 'palette' }));
  useShortcut('help', () => show({ type: 'shortcuts' }));

  const shell = useMemo(
    () => ({
      toast: setToast,
      offer(command: Command) {
        setOffered((all) => [...all, command]);
        return () => setOffered((all) => all.filter((each) => each !== command));
      },
    }),
    [],
  );

  return (
    <ShellContext value={shell}>
      <div className={styles.shell}>
        <TopBar
          onShowSessions={hasSidebar ? undefined : () => show({ type: 'sessions' })}
          onSearch={() => show({ type: 'palette' })}
        />
        {hasSidebar && (
          <div className={styles.side}>
            <Sidebar waiting={waiting} />
          </div>
        )}
        <div className={styles.page}>
          <WaitingCountContext value={waiting.count}>{children}</WaitingCountContext>
        </div>
      </div>
      <ConnectionBanner />
      <div aria-live="polite">{toast && <ToastView toast={toast} replace={setToast} />}</div>
      {overlay && (
        <OverlayView
          overlay={overlay}
          commands={[...offered, ...commands]}
          waiting={waiting}
          onClose={() => show(null)}
        />
      )}
    </ShellContext>
  );
}
