import type { KnownModel } from '@rumo/contract';

/** These run only at their makers', so behind any gateway they are the same models. */
const closedModel = /^(claude-|gemini-|gpt-\d|o\d)/;

/** What the catalogue that ships with Rumo says of a model at this address. Prices are those of a short prompt. */
export async function lookUpModel(baseUrl: string, model: string): Promise<KnownModel | null> {
  // Google lists its models under this prefix.
  const name = model.replace(/^models\//, '');
  // The catalogue is large, and knows only hosted models.
  if (!baseUrl.startsWith('https:') && !closedModel.test(name)) return null;
  const { calcPrice } = await import('@pydantic/genai-prices');
  const found =
    calcPrice({}, name, { providerApiUrl: baseUrl }) ??
    (closedModel.test(name) ? calcPrice({}, name) : null);
  if (!found) return null;

  const priceOf = (key: string): number | null => {
    const price = found.model_price[key];
    return typeof price === 'object' ? price.base : (price ?? null);
  };
  return {
    contextTokens: found.model.context_window ?? null,
    inputPrice: priceOf('input_mtok'),
    outputPrice: priceOf('output_mtok'),
    cachedInputPrice: priceOf('cache_read_mtok'),
    cacheWritePrice: priceOf('cache_write_mtok'),
  };
}
