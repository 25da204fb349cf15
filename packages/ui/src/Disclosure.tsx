import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Disclosure as AriaDisclosure, Button, DisclosurePanel } from 'react-aria-components';
import styles from './Disclosure.module.css';

interface DisclosureProps {
  /** Names the button and its panel. */
  title: ReactNode;
  /** Makes the panel a landmark. Leave it off for disclosures that come by the dozen. */
  isRegion?: boolean;
  isOpenAtFirst?: boolean;
  /** Rendered only while open, so a closed one costs nothing. */
  children: ReactNode;
}

export function Disclosure({
  title,
  isRegion = false,
  isOpenAtFirst,
  children,
}: DisclosureProps): ReactNode {
  return (
    <AriaDisclosure defaultExpanded={isOpenAtFirst} className={styles.disclosure}>
      {({ isExpanded }) => (
        <>
          <Button slot="trigger" className={styles.trigger}>
            <ChevronRight className={styles.chevron} />
            {title}
          </Button>
          <DisclosurePanel role={isRegion ? 'region' : 'group'}>
            {isExpanded && children}
          </DisclosurePanel>
        </>
      )}
    </AriaDisclosure>
  );
}
