export const number = new Intl.NumberFormat('en');
export const list = new Intl.ListFormat('en');

export const count = (amount: number, noun: string): string =>
  `${number.format(amount)} ${noun}${amount === 1 ? '' : 's'}`;
