import { Button } from '@rumo/ui';
import { useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { explain } from '../../locales/explain.ts';
import { useText } from '../../locales/use-text.ts';
import type { Toast } from '../../shell/use-shell.ts';
import styles from './Shell.module.css';

const shownMs = 10_000;

interface ToastViewProps {
  toast: Toast;
  replace: (toast: Toast | null) => void;
}

/** Goes by itself, unless it is pointed at or has the focus. */
export function ToastView({ toast, replace }: ToastViewProps): ReactNode {
  const text = useText();
  const box = useRef<HTMLDivElement>(null);
  const { message, action } = toast;
  const act = useMutation({
    mutationFn: async () => action?.run(),
    onSuccess: () => replace(null),
    onError: (error) => replace({ message: explain(text, error) }),
  });
  useEffect(() => {
    const timer = setInterval(
      () => box.current?.matches(':hover, :focus-within') || replace(null),
      shownMs,
    );
    return () => clearInterval(timer);
  }, [toast, replace]);

  return (
    <div ref={box} className={styles.toast}>
      <span dir="auto">{message}</span>
      {action && (
        <Button isPending={act.isPending} onPress={() => act.mutate()}>
          {action.title}
        </Button>
      )}
      <Button
        variant="quiet"
        icon={X}
        aria-label={text.common.dismiss}
        onPress={() => replace(null)}
      />
    </div>
  );
}
