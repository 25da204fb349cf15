import { Check, Copy, type LucideIcon } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import styles from './CopyButton.module.css';

const feedbackMs = 2000;

interface CopyButtonProps {
  value: string;
  label: string;
  feedback: { copied: string; failed: string };
  icon?: LucideIcon;
  /** Shown instead of the icon. */
  children?: ReactNode;
}

export function CopyButton({
  value,
  label,
  feedback,
  icon: Icon = Copy,
  children,
}: CopyButtonProps): ReactNode {
  const [outcome, setOutcome] = useState<keyof typeof feedback | null>(null);
  useEffect(() => {
    const timer = outcome ? setTimeout(() => setOutcome(null), feedbackMs) : undefined;
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setOutcome('copied');
    } catch {
      setOutcome('failed');
    }
  }

  return (
    <span className={styles.copy}>
      <button type="button" aria-label={label} title={label} onClick={() => void copy()}>
        {children ?? (outcome === 'copied' ? <Check /> : <Icon />)}
      </button>
      <output>{outcome && feedback[outcome]}</output>
    </span>
  );
}
