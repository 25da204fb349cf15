import { z } from 'zod';
import { defineEndpoints } from './endpoint.ts';

export const serverEndpoints = defineEndpoints({
  getHealth: {
    method: 'GET',
    path: '/health',
    summary: 'Check that the server and its database answer',
    access: 'public',
    response: z.object({ status: z.literal('ok') }),
  },
  getOpenApi: {
    method: 'GET',
    path: '/openapi.json',
    summary: 'Get this document',
    access: 'public',
    response: z.object({ openapi: z.string() }),
  },
});
