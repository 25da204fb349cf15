import { Button } from '@rumo/ui';
import { type LucideIcon, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { explain } from '../../locales/explain.ts';
import { useText } from '../../locales/use-text.ts';
import styles from './Conversation.module.css';
import type { More } from './use-session-log.ts';

/** Always one height, whatever it has to say, so that nothing moves for it. */
export function LoadMore({
  more,
  icon,
  label,
}: {
  more: More;
  icon: LucideIcon;
  label: string;
}): ReactNode {
  const text = useText();
  return (
    <div className={styles.more}>
      <Button
        variant="quiet"
        icon={more.error ? RotateCcw : icon}
        isPending={more.isPending}
        onPress={more.load}
      >
        {label}
      </Button>
      {more.error && <span role="alert">{explain(text, more.error)}</span>}
    </div>
  );
}
