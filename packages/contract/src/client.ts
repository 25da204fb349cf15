import type { z } from 'zod';
import type { Endpoint, ParamsOf } from './endpoints/endpoint.ts';
import type { EndpointName, Endpoints, ResponseOf } from './endpoints/index.ts';
import { limits } from './limits.ts';
import type { Page } from './primitives.ts';
import type { Problem, ProblemCode } from './problems.ts';
import { fencingTokenHeader, fillPath, idempotencyKeyHeader } from './wire.ts';

/** Rumo answered, and said no. Any other rejection means that no answer came from Rumo. */
export class ApiError extends Error {
  readonly problem: Problem;

  constructor(document: Problem) {
    super(document.detail);
    this.problem = document;
  }
}

export function isProblem(error: unknown, code: ProblemCode): error is ApiError {
  return error instanceof ApiError && error.problem.code === code;
}

interface CallOptions {
  signal?: AbortSignal;
  idempotencyKey?: string;
  fencingToken?: string;
}

type Input<Declared extends Endpoint> = CallOptions &
  (keyof ParamsOf<Declared> extends never ? unknown : { params: ParamsOf<Declared> }) &
  (Declared extends { query: infer Query } ? { query?: z.input<Query> } : unknown) &
  (Declared extends { body: infer Body } ? { body: z.input<Body> } : unknown) &
  (Declared extends { uploads: number } ? { file: Blob } : unknown);

export type InputOf<Name extends EndpointName> = Input<Endpoints[Name]>;

export type ApiClient = <Name extends EndpointName>(
  name: Name,
  input: InputOf<Name>,
) => Promise<ResponseOf<Name>>;

interface AnyInput extends CallOptions {
  params?: Record<string, string>;
  query?: Record<string, string | number | undefined>;
  body?: unknown;
  file?: Blob;
}

function withoutGaps(values: NonNullable<AnyInput['query']>): [string, string][] {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [key, String(value)]);
}

function contentTypeOf({ body, file }: AnyInput): string | undefined {
  if (file) return 'application/octet-stream';
  return body === undefined ? undefined : 'application/json';
}

/** All that a client needs of `endpoints`. A browser is given only this, and so loads no schema. */
export type RouteTable = Record<EndpointName, Pick<Endpoint, 'method' | 'path'>>;

/** A typed client for every endpoint. Without a token it relies on the browser's cookie. */
export function createClient(
  routes: RouteTable,
  { origin, token }: { origin: string; token?: string },
): ApiClient {
  async function call(name: EndpointName, input: AnyInput): Promise<unknown> {
    const { method, path } = routes[name];
    const filled = fillPath(path, (key) => encodeURIComponent(input.params?.[key] ?? ''));
    const url = new URL(`/api${filled}`, origin);
    url.search = new URLSearchParams(withoutGaps(input.query ?? {})).toString();

    const response = await fetch(url, {
      method,
      signal: input.signal,
      body: input.file ?? JSON.stringify(input.body),
      headers: withoutGaps({
        Authorization: token && `Bearer ${token}`,
        'Content-Type': contentTypeOf(input),
        [idempotencyKeyHeader]: input.idempotencyKey,
        [fencingTokenHeader]: input.fencingToken,
      }),
    });
    if (response.ok && response.headers.has('Content-Disposition')) return response.body;
    if (response.ok) return response.status === 204 ? undefined : response.json();
    if (response.headers.get('Content-Type')?.startsWith('application/problem+json'))
      throw new ApiError((await response.json()) as Problem);
    throw new Error(`Something other than Rumo answered, with ${response.status}`);
  }
  return call as ApiClient;
}

/** Follows a list's cursor to its end. */
export async function listAll<Item>(
  fetchPage: (query: { limit: number; cursor?: string }) => Promise<Page<Item>>,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await fetchPage({ limit: limits.pageItems, cursor });
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return items;
}
