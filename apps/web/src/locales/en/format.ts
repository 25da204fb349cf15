import { formatsOf } from '../formats.ts';

export const format = formatsOf('en');

export const count = (amount: number, noun: string): string =>
  `${format.number(amount)} ${noun}${amount === 1 ? '' : 's'}`;
