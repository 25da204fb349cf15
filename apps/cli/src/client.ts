import { type ApiClient, createClient, type RouteTable } from '@rumo/contract';

/** The build writes it in, from the contract, so that a client loads no schema. */
declare const ROUTES: RouteTable;

export function clientFor(server: { origin: string; token?: string }): ApiClient {
  return createClient(ROUTES, server);
}
