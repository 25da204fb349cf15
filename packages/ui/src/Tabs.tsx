import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Tabs as AriaTabs, Tab, TabList, TabPanel } from 'react-aria-components';
import styles from './Tabs.module.css';

export interface TabItem {
  id: string;
  title: string;
  /** Another word for the same thing, shown small beside the title. */
  note?: string;
  icon?: LucideIcon;
  panel: ReactNode;
}

interface TabsProps {
  label: string;
  tabs: readonly TabItem[];
  selected: string;
  onSelect: (id: string) => void;
}

/** For links that should look like tabs. */
export const tabClasses = { links: styles.links, tab: styles.tab };

export function Tabs({ label, tabs, selected, onSelect }: TabsProps): ReactNode {
  const current = tabs.find(({ id }) => id === selected);
  return (
    <AriaTabs selectedKey={current?.id} onSelectionChange={(id) => onSelect(String(id))}>
      <TabList aria-label={label} className={styles.list}>
        {tabs.map(({ id, title, note, icon: Icon }) => (
          <Tab key={id} id={id} className={styles.tab}>
            {Icon && <Icon />}
            <span className={styles.words}>
              {title} {note && <small>{note}</small>}
            </span>
          </Tab>
        ))}
      </TabList>
      {tabs.map(({ id, panel }) => (
        <TabPanel key={id} id={id}>
          {panel}
        </TabPanel>
      ))}
    </AriaTabs>
  );
}
