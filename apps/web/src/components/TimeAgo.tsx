import { type ReactNode, useSyncExternalStore } from 'react';
import { useText } from '../locales/use-text.ts';

const minuteMs = 60_000;

function everyHalfMinute(onTick: () => void): () => void {
  const timer = setInterval(onTick, minuteMs / 2);
  return () => clearInterval(timer);
}

export function TimeAgo({ at }: { at: string }): ReactNode {
  const text = useText();
  const date = new Date(at);
  const minutes = useSyncExternalStore(everyHalfMinute, () =>
    Math.floor((Date.now() - date.getTime()) / minuteMs),
  );
  return (
    <time dateTime={at} title={text.format.moment(date)}>
      {minutes < 1 ? text.justNow : text.format.ago(minutes, date)}
    </time>
  );
}
