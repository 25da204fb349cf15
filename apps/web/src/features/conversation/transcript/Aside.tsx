import { Disclosure } from '@rumo/ui';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Output } from '../../../components/Output.tsx';
import styles from './Turn.module.css';

/** Text that went to or came from the model, and that few will want to read. */
export function Aside({
  icon: Icon,
  title,
  text,
}: {
  icon: LucideIcon;
  title: ReactNode;
  text: string;
}): ReactNode {
  return (
    <Disclosure
      title={
        <>
          <Icon />
          <span className={styles.asideTitle}>{title}</span>
        </>
      }
    >
      <Output text={text} />
    </Disclosure>
  );
}
