import { useEffect } from 'react';

/**
 * When a control that had the focus is removed or disabled, the focus goes to the nearest thing that was
 * around it, so that Tab goes on from there. Never to another control, which a second Enter would press.
 */
export function useKeepFocus(): void {
  useEffect(() => {
    let lineage: HTMLElement[] = [];
    const isUsable = (element?: Element | null): boolean =>
      element?.isConnected === true && !element.matches('body, :disabled');

    function remember(event: FocusEvent): void {
      const path = event.composedPath().filter((each) => each instanceof HTMLElement);
      const mainIndex = path.findIndex((each) => each.matches('main'));
      if (mainIndex > 0) lineage = path.slice(0, mainIndex + 1);
    }

    function rescue(): void {
      if (isUsable(lineage[0]) || isUsable(document.activeElement)) return;
      const survivor = lineage.find(isUsable);
      lineage = [];
      if (!survivor) return;
      if (!survivor.hasAttribute('tabindex')) survivor.tabIndex = -1;
      survivor.focus({ preventScroll: true });
    }

    // A frame later, whatever means to place the focus itself has done so.
    const observer = new MutationObserver(() => requestAnimationFrame(rescue));
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['disabled'],
    });
    addEventListener('focusin', remember);
    return () => {
      observer.disconnect();
      removeEventListener('focusin', remember);
    };
  }, []);
}
