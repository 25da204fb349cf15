import { Spinner } from '@rumo/ui';
import { CircleAlert, CircleCheck, CircleMinus, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Evidence.module.css';

const icons = {
  good: CircleCheck,
  doubtful: TriangleAlert,
  bad: CircleAlert,
  neutral: CircleMinus,
  pending: Spinner,
};
export type Tone = keyof typeof icons;

interface FactProps {
  tone: Tone;
  says: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

/** One thing that was found, in a sentence, with whatever backs it up below. */
export function Fact({ tone, says, action, children }: FactProps): ReactNode {
  const Icon = icons[tone];
  return (
    <li className={styles.fact} data-tone={tone}>
      <Icon />
      <div>
        <div className={styles.says}>
          <p>{says}</p>
          {action}
        </div>
        {children}
      </div>
    </li>
  );
}
