import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components';
import styles from './Button.module.css';
import { Spinner } from './Spinner.tsx';

type Variant = 'primary' | 'secondary' | 'quiet' | 'danger';

interface ButtonProps extends Omit<AriaButtonProps, 'children' | 'className'> {
  variant?: Variant;
  icon?: LucideIcon;
  children?: ReactNode;
}

/** For a link that should look like a button. */
export function buttonClass(variant: Variant = 'secondary'): string {
  return clsx(styles.button, styles[variant]);
}

export function Button({ variant, icon: Icon, children, ...props }: ButtonProps): ReactNode {
  return (
    <AriaButton {...props} className={clsx(buttonClass(variant), !children && styles.iconOnly)}>
      {props.isPending ? <Spinner /> : Icon && <Icon />}
      {children}
    </AriaButton>
  );
}
