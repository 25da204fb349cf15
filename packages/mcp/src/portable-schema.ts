type Schema = Record<string, unknown>;

const holdSchemasByName = ['properties', 'patternProperties', '$defs', 'definitions'];
const unions = ['anyOf', 'oneOf', 'allOf'];
const holdSchemas = [...unions, 'items', 'prefixItems', 'additionalProperties', 'not'];
/** Anthropic refuses any other name for an argument. */
const argumentName = /^[\w.-]{1,64}$/;

function isSchema(value: unknown): value is Schema {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const asSchema = (value: unknown): Schema => (isSchema(value) ? value : {});
const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function mapValues(schema: Schema, change: (value: unknown, key: string) => unknown): Schema {
  return Object.fromEntries(
    Object.entries(schema).map(([key, value]) => [key, change(value, key)]),
  );
}

/** Mends what older drafts of JSON Schema allow, and what OpenAI or Anthropic refuses at any depth. */
function mend(given: unknown): unknown {
  if (Array.isArray(given)) return given.map(mend);
  if (!isSchema(given)) return given;
  const schema = mapValues(given, (value, key) => {
    if (holdSchemasByName.includes(key)) return mapValues(asSchema(value), mend);
    return holdSchemas.includes(key) ? mend(value) : value;
  });
  delete schema['$schema'];
  for (const key of ['required', 'exclusiveMinimum', 'exclusiveMaximum'])
    if (typeof schema[key] === 'boolean') delete schema[key];
  const { type, items } = schema;
  if (Array.isArray(items)) schema['items'] = items.length > 0 ? { anyOf: items } : {};
  if ([type].flat().includes('array')) schema['items'] ??= {};
  return schema;
}

/**
 * A server's schema for a tool's arguments, in a form that strict providers accept: a plain object at
 * the top. It may allow more than the original, by which the server still checks each call.
 */
export function portableSchema(given: Schema): Schema {
  const schema = asSchema(mend(given));
  const parts = [...unions.flatMap((key) => asList(schema[key]).map(asSchema)), schema];
  const all = parts.flatMap((part) => Object.entries(asSchema(part['properties'])));
  const properties = Object.fromEntries(all.filter(([name]) => argumentName.test(name)));
  const others = Object.fromEntries(all.filter(([name]) => !argumentName.test(name)));
  const { $defs, definitions, additionalProperties } = schema;
  return {
    type: 'object',
    properties,
    required: asList(schema['required']).filter((name) => Object.hasOwn(properties, String(name))),
    ...(isSchema($defs) && { $defs }),
    ...(isSchema(definitions) && { definitions }),
    ...(Object.keys(others).length > 0
      ? { description: `It also takes these arguments: ${JSON.stringify(others)}` }
      : additionalProperties !== undefined && { additionalProperties }),
  };
}
