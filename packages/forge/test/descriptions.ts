import Ajv from 'ajv';

/** Follows a `$ref`, if this is one. */
export function resolve(document, part) {
  const path = part?.$ref?.split('/').slice(1);
  return path
    ? resolve(
        document,
        path.reduce((at, key) => at[key], document),
      )
    : part;
}

function findOperation(document, method, path) {
  const fits = (template) => {
    const pattern = template.replace(/[.()*]/g, '\\$&').replace(/\{.+?\}/g, '[^/]+');
    return new RegExp(`^${pattern}$`).test(path) && document.paths[template][method];
  };
  const template = Object.keys(document.paths).find(fits);
  return template && document.paths[template][method];
}

/** OpenAPI 3.0 allows `nullable` where there is no `type`, and JSON Schema does not. */
const withNulls = (_key, value) => {
  if (value?.nullable !== true) return value;
  const { nullable: _, ...schema } = value;
  return { anyOf: [schema, { type: 'null' }] };
};

/** Its `faultsOf` lists the ways in which an exchange departs from GitHub's OpenAPI 3 document. */
export function holdToGitHub(json) {
  const document = JSON.parse(json);
  const options = { strict: false, allErrors: true, validateFormats: false, validateSchema: false };
  const ajv = new Ajv(options);
  const validators = new Map();
  for (const [name, schema] of Object.entries(document.components.schemas))
    ajv.addSchema(rewrite(schema), `urn:github:${name}`);

  function rewrite(schema) {
    const written = JSON.stringify(schema, withNulls);
    return JSON.parse(written.replaceAll('#/components/schemas/', 'urn:github:'));
  }
  function faultsIn(what, schema, value) {
    if (!validators.has(schema)) validators.set(schema, ajv.compile(rewrite(schema)));
    const validate = validators.get(schema);
    return validate(value) ? [] : [`${what}: ${ajv.errorsText(validate.errors)}`];
  }

  function faultsOf({ method, url, body, status, answer }) {
    const operation = findOperation(
      document,
      method.toLowerCase(),
      url.pathname.replace('/api/v3', ''),
    );
    if (!operation) return ['no such route'];
    const parameters = operation.parameters.map((one) => resolve(document, one));
    const faults = [...url.searchParams].flatMap(([name, value]) => {
      const { schema } = parameters.find((one) => one.in === 'query' && one.name === name) ?? {};
      if (!schema) return [`no parameter ${name}`];
      return faultsIn(name, schema, schema.type === 'integer' ? Number(value) : value);
    });
    if (body) {
      const { schema } = operation.requestBody.content['application/json'];
      const unknown = Object.keys(body).filter((name) => !(name in schema.properties));
      faults.push(...faultsIn('request', schema, body), ...unknown.map((one) => `no field ${one}`));
    }
    // Any route may refuse, or say that nothing has changed, though few describe it.
    if (status === 304 || status >= 400) return faults;
    const response = resolve(document, operation.responses[status]);
    if (!response) return [...faults, `no status ${status}`];
    const { schema } = response.content?.['application/json'] ?? {};
    return schema ? [...faults, ...faultsIn('answer', schema, answer)] : faults;
  }

  return { document, faultsOf: named(faultsOf) };
}

/**
 * The same for GitLab's `openapi_v2.yaml`. It has the types of many answers wrong, and calls
 * lists single things, so only the names of routes, parameters and fields are compared.
 */
export function holdToGitLab(document) {
  const fieldsOf = (schema) => {
    const resolved = resolve(document, schema);
    return resolved?.items ? fieldsOf(resolved.items) : resolved?.properties;
  };
  function unknownFields(what, schema, value) {
    const fields = fieldsOf(schema);
    if (!fields || !value || typeof value !== 'object') return [];
    return [value]
      .flat()
      .flatMap((item) =>
        Object.entries(item).flatMap(([name, inner]) =>
          name in fields
            ? unknownFields(`${what}.${name}`, fields[name], inner)
            : [`no field ${what}.${name}`],
        ),
      );
  }

  return named(({ method, url, body, status, answer }) => {
    const operation = findOperation(document, method.toLowerCase(), url.pathname);
    // The document of 2025 leaves out discussions and issues, which only GitLab's manual describes.
    if (!operation)
      return /\/(discussions|issues\/\d+)$/.test(url.pathname) ? [] : ['no such route'];
    const { parameters, responses } = operation;
    return [
      ...[...url.searchParams.keys()]
        .filter((name) => !parameters.some((one) => one.in === 'query' && one.name === name))
        .map((name) => `no parameter ${name}`),
      ...unknownFields('request', parameters.find((one) => one.in === 'body')?.schema, body),
      ...(status < 300 ? unknownFields('answer', responses[status]?.schema, answer) : []),
    ];
  });
}

function named(faultsOf) {
  return (exchange) =>
    faultsOf(exchange).map((fault) => `${exchange.method} ${exchange.url.pathname}: ${fault}`);
}
