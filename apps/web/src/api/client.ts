import { createClient, type EndpointName, fillPath, type RouteTable } from '@rumo/contract';

/** The build writes it in, from the contract. */
declare const ROUTES: RouteTable;

export const api = createClient(ROUTES, { origin: location.origin });

/** For an endpoint that the browser itself fetches, by a link. */
export function addressOf(name: EndpointName, params: Record<string, string>): string {
  return `/api${fillPath(ROUTES[name].path, (key) => params[key] ?? '')}`;
}
