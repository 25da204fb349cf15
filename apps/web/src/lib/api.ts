import { createClient } from '@rumo/contract';

export const api = createClient({ origin: location.origin });
