import { ArrowDownToLine, ArrowUpToLine, UnfoldVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../../locales/use-text.ts';
import type { Gap, Span } from './add-context.ts';
import styles from './Lines.module.css';

const step = 20;

export function GapRow({ gap, onShow }: { gap: Gap; onShow: (span: Span) => void }): ReactNode {
  const text = useText().diff;
  const { from, to, hasBefore, hasAfter, heading } = gap;
  const hidden = to - from + 1;
  return (
    <div className={styles.gap}>
      {hidden > step && hasBefore && (
        <button
          type="button"
          title={text.showNext(step)}
          aria-label={text.showNext(step)}
          onClick={() => onShow({ from, to: from + step - 1 })}
        >
          <ArrowDownToLine />
        </button>
      )}
      {hidden > step && hasAfter && (
        <button
          type="button"
          title={text.showPrevious(step)}
          aria-label={text.showPrevious(step)}
          onClick={() => onShow({ from: to - step + 1, to })}
        >
          <ArrowUpToLine />
        </button>
      )}
      <button type="button" onClick={() => onShow({ from, to })}>
        <UnfoldVertical />
        {hasAfter ? text.showLines(hidden) : text.showRest}
      </button>
      <code>{heading}</code>
    </div>
  );
}
