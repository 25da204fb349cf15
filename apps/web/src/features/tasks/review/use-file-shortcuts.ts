import type { ChangedFile } from '@rumo/contract';
import type { RefObject } from 'react';
import { useShortcut } from '../../../shell/shortcuts.ts';

interface FileShortcuts {
  list: RefObject<HTMLElement | null>;
  files: ChangedFile[];
  goTo: (path: string) => void;
  toggleViewed: (path: string) => void;
  edit: (file: ChangedFile) => void;
}

/** The keys act on the file that has the focus, or else on the first one on the screen. */
export function useFileShortcuts({ list, files, goTo, toggleViewed, edit }: FileShortcuts): void {
  function findCurrent(): { index: number; hasFocus: boolean } {
    const items = [...(list.current?.children ?? [])];
    const top = list.current?.closest('[data-scrolls]')?.getBoundingClientRect().top ?? 0;
    const isOnScreen = (item: Element): boolean => {
      const box = item.getBoundingClientRect();
      return (
        box.bottom > top + parseFloat(getComputedStyle(item).scrollMarginTop) &&
        box.top < innerHeight
      );
    };
    const focused = items.findIndex((item) => item.matches(':focus-within') && isOnScreen(item));
    return { index: focused >= 0 ? focused : items.findIndex(isOnScreen), hasFocus: focused >= 0 };
  }

  function move(step: number): void {
    const { index, hasFocus } = findCurrent();
    const file = files[hasFocus ? index + step : Math.max(index, 0)];
    if (file) goTo(file.path);
  }

  useShortcut('nextFile', () => move(1));
  useShortcut('previousFile', () => move(-1));
  useShortcut('markViewed', () => {
    const file = files[findCurrent().index];
    if (!file) return;
    toggleViewed(file.path);
    goTo(file.path);
  });
  useShortcut('editFile', () => {
    const file = files[findCurrent().index];
    if (file) edit(file);
  });
}
