import type { Language } from '@rumo/contract';

export interface Formats {
  locale: string;
  number: (value: number) => string;
  /** Such as 1.2M. */
  compact: (value: number) => string;
  dollars: (value: number) => string;
  bytes: (value: number) => string;
  list: (items: string[]) => string;
  day: (date: Date) => string;
  monthAndDay: (date: Date) => string;
  moment: (date: Date) => string;
  clock: (date: Date) => string;
  /** For a time at least a minute ago. */
  ago: (minutes: number, date: Date) => string;
}

const minutesADay = 24 * 60;

export function formatsOf(language: Language): Formats {
  // The reader's own region, if it speaks this language, decides whether the day or the month comes first.
  const locale =
    navigator.languages.find((each) => each.startsWith(`${language}-`) && /^[\w-]+$/.test(each)) ??
    language;
  const numbers = (options?: Intl.NumberFormatOptions): Formats['number'] => {
    const format = new Intl.NumberFormat(locale, options);
    return (value) => format.format(value);
  };
  const dates = (options: Intl.DateTimeFormatOptions): Formats['day'] => {
    const format = new Intl.DateTimeFormat(locale, options);
    return (date) => format.format(date);
  };
  const money = numbers({ style: 'currency', currency: 'USD' });
  const smallMoney = numbers({ style: 'currency', currency: 'USD', maximumSignificantDigits: 2 });
  const sizes = (unit: string): Formats['number'] =>
    numbers({ style: 'unit', unit, maximumFractionDigits: 1 });
  const day = dates({ dateStyle: 'medium' });
  const list = new Intl.ListFormat(locale);
  const relative = new Intl.RelativeTimeFormat(locale, { numeric: 'auto', style: 'short' });

  return {
    locale,
    number: numbers(),
    compact: numbers({ notation: 'compact' }),
    dollars: (value) => (value > 0 && value < 0.1 ? smallMoney : money)(value),
    bytes: (value) =>
      value < 2 ** 20
        ? sizes('kilobyte')(Math.ceil(value / 1024))
        : sizes('megabyte')(value / 2 ** 20),
    list: (items) => list.format(items),
    day,
    monthAndDay: dates({ month: 'short', day: 'numeric' }),
    moment: dates({ dateStyle: 'medium', timeStyle: 'short' }),
    clock: dates({ timeStyle: 'medium', hourCycle: 'h23' }),
    ago(minutes, date) {
      if (minutes < 60) return relative.format(-minutes, 'minute');
      if (minutes < minutesADay) return relative.format(-Math.floor(minutes / 60), 'hour');
      return minutes < 7 * minutesADay
        ? relative.format(-Math.floor(minutes / minutesADay), 'day')
        : day(date);
    },
  };
}
