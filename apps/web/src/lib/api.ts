import { createClient, type RouteTable } from '@rumo/contract';

/** The build writes it in, from the contract. */
declare const ROUTES: RouteTable;

export const api = createClient(ROUTES, { origin: location.origin });
