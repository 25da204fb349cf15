import { OpenApiGeneratorV31, type RouteConfig } from '@asteasolutions/zod-to-openapi';
import {
  type Endpoint,
  endpoints,
  fencingTokenHeader,
  fillPath,
  idempotencyKeyHeader,
  parametersOf,
  pathParameters,
  problem,
  successStatus,
} from '@rumo/contract';
import { z } from 'zod';

function fileBody(maxBytes: number): NonNullable<RouteConfig['request']>['body'] {
  return {
    description: `The file's bytes, at most ${maxBytes}. Its type is taken from them, not from Content-Type.`,
    required: true,
    content: { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } },
  };
}

function describe(operationId: string, endpoint: Endpoint): RouteConfig {
  const { method, path, summary, access, query, body, response } = endpoint;
  const json = (schema: z.ZodType) => ({ content: { 'application/json': { schema } } });
  const headers = [
    endpoint.idempotent && idempotencyKeyHeader,
    endpoint.fenced && fencingTokenHeader,
  ];
  return {
    operationId,
    summary,
    method: method.toLowerCase() as Lowercase<typeof method>,
    path: fillPath(path, (name) => `{${name}}`),
    'x-access': access,
    security: access === 'public' ? [] : [{ bearer: [] }],
    request: {
      params: z.object(
        Object.fromEntries(parametersOf(path).map((name) => [name, pathParameters[name]])),
      ),
      headers: z.object(
        Object.fromEntries(
          headers.flatMap((name) => (name ? [[name, z.string().optional()]] : [])),
        ),
      ),
      query,
      body: endpoint.uploads ? fileBody(endpoint.uploads) : body && json(body),
    },
    responses: {
      [successStatus(endpoint)]: {
        description: 'Done',
        ...(response && json(response)),
        ...(endpoint.downloads && {
          content: Object.fromEntries(
            endpoint.downloads.map((type) => [type, { schema: z.string() }]),
          ),
        }),
      },
      default: {
        description: 'Refused',
        content: { 'application/problem+json': { schema: problem } },
      },
    },
  };
}

export function buildOpenApi(): { openapi: string } {
  const generator = new OpenApiGeneratorV31([
    {
      type: 'component',
      componentType: 'securitySchemes',
      name: 'bearer',
      component: { type: 'http', scheme: 'bearer' },
    },
    ...Object.entries(endpoints).map(([name, endpoint]) => ({
      type: 'route' as const,
      route: describe(name, endpoint),
    })),
  ]);
  return generator.generateDocument({
    openapi: '3.1.0',
    info: { title: 'Rumo', version: '1' },
    servers: [{ url: '/api' }],
  });
}
