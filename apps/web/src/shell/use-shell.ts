import type { LucideIcon } from 'lucide-react';
import { createContext, use, useEffect } from 'react';

export interface Command {
  title: string;
  icon: LucideIcon;
  /** The shortcut that does the same. */
  keys?: string;
  /** It is listed only once something is typed, so that the sessions stay in sight. */
  isRare?: boolean;
  run: () => void;
}

export interface Toast {
  message: string;
  action?: { title: string; run: () => Promise<unknown> };
}

/** What the frame around every signed-in page does for the page. */
interface Shell {
  /** Lists a command in the palette, until the returned function is called. */
  offer: (command: Command) => () => void;
  /** Shows a toast in place of the last one. `null` takes that away. */
  toast: (toast: Toast | null) => void;
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = use(ShellContext);
  if (!shell) throw new Error('This belongs under a signed-in route');
  return shell;
}

export function useOfferedCommand(command: Command | null): void {
  const { offer } = useShell();
  useEffect(() => (command ? offer(command) : undefined), [offer, command]);
}
