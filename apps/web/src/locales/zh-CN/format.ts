import { formatsOf } from '../formats.ts';

export const format = formatsOf('zh-CN');

/** `noun` comes with its measure word, as in 个任务. */
export const count = (amount: number, noun: string): string => `${format.number(amount)} ${noun}`;

/** Joins Latin items such as paths or numbers, which `format.list` would not set apart from its 和. */
export const latinList = (items: string[]): string => items.join('、');

/** Joins Chinese text and a name in any script, with a space only where Chinese meets Latin or digits. */
export const spaced = (...parts: string[]): string =>
  parts.reduce((left, right) =>
    /\p{Script=Han}$/u.test(left) && /^\p{Script=Han}/u.test(right)
      ? left + right
      : `${left} ${right}`,
  );
