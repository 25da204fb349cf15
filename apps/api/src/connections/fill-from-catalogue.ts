import { type Connection, type KnownModel, priceFields } from '@rumo/contract';
import { lookUpModel } from '@rumo/models/catalogue';

type Settings = Pick<Connection, 'type' | 'baseUrl'> & Partial<Connection>;

/** Prices are taken all together, since the catalogue's would not go with one's own. */
const groups = [['contextTokens'], priceFields] as const;

async function lookUp({ type, baseUrl, model }: Settings): Promise<KnownModel | null> {
  // A coding agent is as often paid for by subscription as by the token.
  return type !== 'acp' && baseUrl && model ? lookUpModel(baseUrl, model) : null;
}

/**
 * The figures that a connection takes from the catalogue when it gets a model. Those that `given`
 * holds, and those that somebody has set `before`, are left alone.
 */
export async function fillFromCatalogue(
  given: Settings,
  before?: Connection,
): Promise<Partial<KnownModel>> {
  if (before && before.model === given.model && before.baseUrl === given.baseUrl) return {};
  const [known, knownBefore] = [await lookUp(given), before && (await lookUp(before))];
  const isOpen = (field: keyof KnownModel): boolean =>
    given[field] === undefined && [null, knownBefore?.[field]].includes(before?.[field] ?? null);
  const fields = groups.filter((group) => group.every(isOpen)).flat();
  return Object.fromEntries(fields.map((field) => [field, known?.[field] ?? null]));
}
