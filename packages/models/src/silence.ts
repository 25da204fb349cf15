import { FailureError } from '@rumo/contract';
import type { Question } from './messages.ts';

const noticeAfterMs = 30_000;

/** Says when a model has been silent for a while, and aborts its signal when that has lasted `seconds`. */
export function watchSilence(
  seconds: number,
  { onWait, onText }: Question,
): { signal: AbortSignal; heard: () => void; stop: () => void } {
  const controller = new AbortController();
  const deadlineMs = seconds * 1000;
  const noticeMs = Math.min(noticeAfterMs, deadlineMs / 2);
  let isNoticed = false;

  const notice = setTimeout(() => {
    isNoticed = true;
    onWait?.({ reason: 'silent', until: new Date(Date.now() + deadlineMs - noticeMs) });
  }, noticeMs);
  const deadline = setTimeout(() => {
    controller.abort(new FailureError('timed_out', `The model said nothing for ${seconds} s.`));
  }, deadlineMs);

  return {
    signal: controller.signal,
    heard() {
      if (isNoticed) onText?.('text', '');
      isNoticed = false;
      notice.refresh();
      deadline.refresh();
    },
    stop() {
      clearTimeout(notice);
      clearTimeout(deadline);
    },
  };
}
