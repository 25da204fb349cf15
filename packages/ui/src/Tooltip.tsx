import type { ComponentProps, ReactNode } from 'react';
import { Tooltip as AriaTooltip, Focusable, TooltipTrigger } from 'react-aria-components';
import styles from './Popup.module.css';

interface TooltipProps {
  content: ReactNode;
  /** One element that takes the focus, such as a link. */
  children: ComponentProps<typeof Focusable>['children'];
}

/** Shows more about its child while the pointer or the keyboard is on it. */
export function Tooltip({ content, children }: TooltipProps): ReactNode {
  return (
    <TooltipTrigger delay={300} closeDelay={100}>
      <Focusable>{children}</Focusable>
      <AriaTooltip offset={6} className={styles.popover}>
        {content}
      </AriaTooltip>
    </TooltipTrigger>
  );
}
