import { formatsOf } from '../formats.ts';

export const format = formatsOf('pt-BR');

/** Zero is plural in ordinary usage ("0 tarefas"), though `Intl.PluralRules` makes it singular. */
export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${format.number(amount)} ${amount === 1 ? one : many}`;
