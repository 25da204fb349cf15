import { useChange } from '../../api/use-change.ts';
import { entranceOf, type Subject } from './subject.ts';

interface OpenPreview {
  open: () => void;
  isPending: boolean;
  error: Error | null;
  reset: () => void;
}

/** Opens the preview in a new tab once `start` is done. A browser allows a tab only during the click, so it is opened first. */
export function useOpenPreview(subject: Subject, start: () => Promise<unknown>): OpenPreview {
  const { mutate, isPending, error, reset } = useChange('tasks', async (tab: Window | null) => {
    // The preview is an agent's code, and must have no hold on this tab.
    if (tab) tab.opener = null;
    await start().catch((refusal: unknown) => {
      tab?.close();
      throw refusal;
    });
    if (tab) tab.location.replace(entranceOf(subject));
    else location.assign(entranceOf(subject));
  });
  return { open: () => mutate(window.open()), isPending, error, reset };
}
