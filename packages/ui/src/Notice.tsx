import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Notice.module.css';

const icons = { info: Info, success: CircleCheck, danger: CircleAlert };
const roles = { info: undefined, success: 'status', danger: 'alert' };

interface NoticeProps {
  tone?: keyof typeof icons;
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = 'info', action, children }: NoticeProps): ReactNode {
  const Icon = icons[tone];
  return (
    <div role={roles[tone]} className={styles.notice} data-tone={tone}>
      <div className={styles.message}>
        <Icon />
        <div>{children}</div>
      </div>
      {action}
    </div>
  );
}
