import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import styles from './RadioCards.module.css';

interface RadioCardsProps<Value extends string> {
  label: string;
  options: readonly { value: Value; icon: LucideIcon; title: string; description: string }[];
  /** `null` until the person has chosen. */
  value: Value | null;
  onChange: (value: Value) => void;
  autoFocus?: boolean;
}

/** Native radios, so the arrow keys and Space work as they do everywhere. */
export function RadioCards<Value extends string>(props: RadioCardsProps<Value>): ReactNode {
  const { label, options, value, onChange, autoFocus } = props;
  const group = useId();
  return (
    <div role="radiogroup" aria-label={label} className={styles.cards}>
      {options.map(({ value: own, icon: Icon, title, description }, index) => (
        <label key={own} className={styles.card}>
          <Icon />
          <strong id={`${group}-${own}`}>{title}</strong>
          <input
            type="radio"
            name={group}
            checked={value === own}
            onChange={() => onChange(own)}
            autoFocus={autoFocus && index === 0}
            aria-labelledby={`${group}-${own}`}
            aria-describedby={`${group}-${own}-about`}
          />
          <span id={`${group}-${own}-about`}>{description}</span>
        </label>
      ))}
    </div>
  );
}
