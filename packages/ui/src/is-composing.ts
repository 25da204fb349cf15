import type { KeyboardEvent } from 'react';

/** Whether a key belongs to an input method. Safari ends composition first, and only the key code tells. */
export function isComposing({ nativeEvent }: KeyboardEvent): boolean {
  return nativeEvent.isComposing || nativeEvent.keyCode === 229;
}
