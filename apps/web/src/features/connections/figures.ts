import { type Connection, type KnownModel, normalizeBaseUrl, priceFields } from '@rumo/contract';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../api/client.ts';

const figureNames = [
  'contextTokens',
  'maxOutputTokens',
  'temperature',
  'silenceSeconds',
  ...priceFields,
] as const;

/** A connection's settings that are numbers. */
export type Figure = (typeof figureNames)[number];
export type Figures = Partial<Pick<Connection, Figure>>;

/** Every figure and nothing else, with `null` for each that is missing. */
export function figuresOf(source: Figures): Figures {
  return Object.fromEntries(figureNames.map((name) => [name, source[name] ?? null]));
}

export function catalogueQuery(address: string, name: string) {
  const [baseUrl, model] = [normalizeBaseUrl(address.trim()), name.trim()];
  return queryOptions({
    queryKey: ['catalogue', baseUrl, model],
    staleTime: Infinity,
    queryFn: async (): Promise<KnownModel | null> =>
      baseUrl && model ? (await api('lookUpModel', { query: { baseUrl, model } })).known : null,
  });
}
