// Blank text is `null`. What is no number becomes -1, which the server refuses by the field's name.

/** People write counts as `8,192`, `8.192`, `32k` or `1.5M`. */
export function parseCount(input: string): number | null {
  const text = input.replace(/\s/g, '').toLowerCase();
  if (text === '') return null;
  const [, amount = '', unit] = /^(\d+(?:[.,]\d+)?)([km])$/.exec(text) ?? [];
  if (unit) return Math.round(Number(amount.replace(',', '.')) * (unit === 'k' ? 1e3 : 1e6));
  return /^\d+([,._']\d{3})*$/.test(text) ? Number(text.replace(/\D/g, '')) : -1;
}

/** And money as `$2.50`, `2,50` or `1,000`. */
export function parseMoney(input: string): number | null {
  if (input.trim() === '') return null;
  const text = input.replace(/\s|US\$|USD|\$/gi, '');
  const plain = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text)
    ? text.replaceAll(',', '')
    : text.replace(',', '.');
  return /^\d*\.?\d+$/.test(plain) ? Number(plain) : -1;
}
