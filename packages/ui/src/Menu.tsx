import { Ellipsis, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Menu as AriaMenu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { Button } from './Button.tsx';
import styles from './Popup.module.css';

export type MenuEntry = { title: string; icon: LucideIcon } & (
  | { onAction: () => void }
  | { href: string; download: true }
);

/** The actions that are too rare for a button each. */
export function Menu({ label, entries }: { label: string; entries: MenuEntry[] }): ReactNode {
  return (
    <MenuTrigger>
      <Button variant="quiet" icon={Ellipsis} aria-label={label} />
      <Popover placement="bottom end" className={styles.popover}>
        <AriaMenu className={styles.list}>
          {entries.map(({ title, icon: Icon, ...action }) => (
            <MenuItem key={title} textValue={title} className={styles.item} {...action}>
              <Icon />
              {title}
            </MenuItem>
          ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}
