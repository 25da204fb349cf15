import { Checkbox, Notice } from '@rumo/ui';
import { type ReactNode, useState } from 'react';
import { useText } from '../../locales/use-text.ts';
import { preferences } from '../../storage/preferences.ts';
import { useStored } from '../../storage/stored.ts';

export function NotificationsSwitch(): ReactNode {
  const text = useText().preferences;
  const isWanted = useStored(preferences.notifications);
  const [wasRefused, setRefused] = useState(false);
  // Android has the class, but lets only a service worker use it.
  if (!isSecureContext || !('Notification' in window) || navigator.userAgent.includes('Android'))
    return <Notice>{text.notifyUnavailable}</Notice>;

  async function choose(isOn: boolean): Promise<void> {
    preferences.notifications.set(isOn);
    const isRefused = isOn && (await Notification.requestPermission()) !== 'granted';
    if (isRefused) preferences.notifications.set(false);
    setRefused(isRefused);
  }

  return (
    <>
      <Checkbox
        label={text.notify}
        checked={isWanted}
        onChange={({ target }) => void choose(target.checked)}
      />
      {wasRefused && <Notice tone="danger">{text.notifyRefused}</Notice>}
    </>
  );
}
