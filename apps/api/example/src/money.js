export function parseAmount(text) {
  const match = /^(\d+)(?:\.(\d{1,2}))?$/.exec(text.trim());
  if (!match) throw new Error(`"${text}" is not an amount such as 12.50`);
  const [, whole, fraction = ''] = match;
  return Number(whole) * 100 + Number(fraction.padEnd(2, '0'));
}

export function formatAmount(cents) {
  return `${Math.floor(cents / 100)}.${String(cents % 100).padStart(2, '0')}`;
}

/** Splits cents into equal shares. The first shares take the odd cents, so none is lost. */
export function splitEvenly(cents, count) {
  const share = Math.floor(cents / count);
  const odd = cents % count;
  return Array.from({ length: count }, (_, index) => share + (index < odd ? 1 : 0));
}
