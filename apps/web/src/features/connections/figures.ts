import { type Connection, type KnownModel, normalizeBaseUrl } from '@rumo/contract';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../api/client.ts';
import { parseCount, parseMoney } from '../../components/parse-number.ts';

const parsers = {
  contextTokens: parseCount,
  maxOutputTokens: parseCount,
  temperature: parseMoney,
  silenceSeconds: parseCount,
  inputPrice: parseMoney,
  outputPrice: parseMoney,
  cachedInputPrice: parseMoney,
  cacheWritePrice: parseMoney,
};

/** A connection's settings that are numbers. */
export type Figure = keyof typeof parsers;
export type Figures = Partial<Pick<Connection, Figure>>;
export type TypedFigures = Partial<Record<Figure, string>>;

/** What was typed in each field, or else the figure that it was filled in with. */
export function readFigures(typed: TypedFigures, filled: Figures): Figures {
  return Object.fromEntries(
    (Object.keys(parsers) as Figure[]).map((figure) => [
      figure,
      typed[figure] === undefined ? (filled[figure] ?? null) : parsers[figure](typed[figure]),
    ]),
  );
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
