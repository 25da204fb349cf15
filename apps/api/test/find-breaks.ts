import { isDeepStrictEqual } from 'node:util';

const upperBounds = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const lowerBounds = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];

const missingFrom = (list: string[] = [], items: string[] = []) =>
  items.filter((item) => !list.includes(item));

/** The alternatives that a schema allows, each with one type and no reference. */
function variantsOf(schema, document) {
  if (schema.$ref)
    return variantsOf(document.components.schemas[schema.$ref.split('/').at(-1)], document);
  const union = schema.anyOf ?? schema.oneOf;
  if (union) return union.flatMap((each) => variantsOf(each, document));
  return [schema.type].flat().map((type) => ({ ...schema, type }));
}

/** What would make a request be refused, or mean something else. */
function* stricterRules(was, now) {
  for (const name of missingFrom(was.required, now.required)) yield `now requires ${name}`;
  if (now.enum && !was.enum) yield 'now takes only some values';
  for (const bound of upperBounds)
    if (now[bound] < (was[bound] ?? Infinity)) yield `has a lower ${bound}`;
  for (const bound of lowerBounds)
    if (now[bound] > (was[bound] ?? -Infinity)) yield `has a higher ${bound}`;
  for (const rule of ['pattern', 'format'])
    if (now[rule] && now[rule] !== was[rule]) yield `has another ${rule}`;
  if (now.additionalProperties === false && was.additionalProperties !== false)
    yield 'now refuses other fields';
  if ('default' in was && !isDeepStrictEqual(was.default, now.default)) yield 'has another default';
}

function* variantBreaks(was, now, at, how) {
  const faults = how.isRequest
    ? [...stricterRules(was, now)]
    : missingFrom(now.required, was.required).map((name) => `may now lack ${name}`);
  if (now.enum) faults.push(...missingFrom(now.enum, was.enum).map((value) => `has lost ${value}`));
  yield* faults.map((fault) => `${at} ${fault}`);

  for (const [name, field] of Object.entries(was.properties ?? {}))
    yield* schemaBreaks(field, now.properties?.[name], `${at}.${name}`, how);
  if (was.items) yield* schemaBreaks(was.items, now.items, `${at}[]`, how);
}

/** Each earlier alternative must live on in one of today's. If it does not, the nearest says how. */
function* schemaBreaks(was, now, at, how) {
  if (!now) return yield `${at} is gone`;
  const [earlier, current] = [variantsOf(was, how.released), variantsOf(now, how.current)];
  for (const variant of earlier) {
    const [nearest = [`${at} can no longer be ${variant.type}`]] = current
      .filter(({ type }) => type === variant.type)
      .map((each) => [...variantBreaks(variant, each, at, how)])
      .toSorted((a, b) => a.length - b.length);
    yield* nearest;
  }
  if (how.isRequest) return;
  const typesOf = (variants) => variants.map(({ type }) => type);
  for (const type of missingFrom(typesOf(earlier), typesOf(current)))
    yield `${at} may now be ${type}`;
}

/** A request's parameters and body, as the fields of one object. */
function requestOf({ parameters = [], requestBody }) {
  const body = requestBody?.content['application/json'].schema;
  const nameOf = (parameter) => `${parameter.in}:${parameter.name}`;
  return {
    type: 'object',
    properties: {
      ...Object.fromEntries(parameters.map((each) => [nameOf(each), each.schema])),
      ...(body && { body }),
    },
    required: parameters.filter(({ required }) => required).map(nameOf),
  };
}

function* operationBreaks(was, now, at, documents) {
  if (!now) return yield `${at} is gone`;
  for (const key of ['operationId', 'x-access'])
    if (now[key] !== was[key]) yield `${at} has another ${key}`;
  yield* schemaBreaks(requestOf(was), requestOf(now), `${at} request`, {
    ...documents,
    isRequest: true,
  });
  for (const [status, { content = {} }] of Object.entries(was.responses)) {
    if (!now.responses[status]) yield `${at} no longer answers ${status}`;
    for (const [type, { schema }] of Object.entries(content))
      yield* schemaBreaks(
        schema,
        now.responses[status]?.content?.[type]?.schema,
        `${at} ${status}`,
        documents,
      );
  }
}

/** Every way in which a program that was written against one OpenAPI document could fail against another. */
export function findBreaks(released, current) {
  return Object.entries(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) => [
      ...operationBreaks(operation, current.paths[path]?.[method], `${method} ${path}`, {
        released,
        current,
      }),
    ]),
  );
}
