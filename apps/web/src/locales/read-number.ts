import { NumberParser } from '@internationalized/number';

/** The two ways to write a number, each with a locale that writes it so. */
const decimalPoint = { locale: 'en', shape: /^(?:\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d*)?$/ };
const decimalComma = { locale: 'pt-BR', shape: /^(?:\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d*)?$/ };

const powersOfTen: Record<string, number> = { k: 3, 万: 4, m: 6 };

/**
 * Reads an amount as people type it, such as `1.000,00`, `$2.50` or `32k`, and gives `NaN` for anything else.
 * The locale decides only what could be read either way: a parser alone would take a Brazilian's `2.5` for 25.
 */
export function readNumber(typed: string, locale: string): number {
  const bare = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace('。', '.')
    .replace(/us\$|usd|\$|美元|[\s'’_]/g, '');
  const power = powersOfTen[bare.slice(-1)] ?? 0;
  const digits = power ? bare.slice(0, -1) : bare;

  const usesComma = (0.5).toLocaleString(locale).includes(',');
  const ways = usesComma ? [decimalComma, decimalPoint] : [decimalPoint, decimalComma];
  const way = ways.find(({ shape }) => shape.test(digits));
  if (!way) return NaN;
  // Multiplying would make 1.001k a fraction short of 1001.
  return Number(`${new NumberParser(way.locale).parse(digits)}e${power}`);
}
