import { z } from 'zod';
import {
  agentPreset,
  catalogueQuery,
  connection,
  connectionChoice,
  connectionSettings,
  connectionTest,
  knownModel,
} from '../connections.ts';
import { requiredName } from '../name.ts';
import { id, pageOf, pageQuery } from '../primitives.ts';
import { defineEndpoints } from './endpoint.ts';

const newConnection = connectionSettings.extend({ name: requiredName });

export const connectionEndpoints = defineEndpoints({
  getConnectionStatus: {
    method: 'GET',
    path: '/connections/status',
    summary: 'Learn whether agents have a model to answer with, and which can be chosen',
    access: 'account',
    response: z.object({ connected: z.boolean(), choices: z.array(connectionChoice) }),
  },
  listAgentPresets: {
    method: 'GET',
    path: '/connections/presets',
    summary: 'List the coding agents that Rumo knows, and whether each is installed',
    access: 'admin',
    response: pageOf(agentPreset),
  },
  lookUpModel: {
    method: 'GET',
    path: '/connections/catalogue',
    summary: 'Look up the context size and prices of a model in the catalogue that ships with Rumo',
    access: 'admin',
    query: catalogueQuery,
    response: z.object({ known: knownModel.nullable() }),
  },
  listConnections: {
    method: 'GET',
    path: '/connections',
    summary: 'List model connections',
    access: 'admin',
    query: pageQuery,
    response: pageOf(connection),
  },
  createConnection: {
    method: 'POST',
    path: '/connections',
    summary: 'Add a model connection; the first is the default',
    access: 'admin',
    body: newConnection,
    response: connection,
    creates: true,
    idempotent: true,
  },
  testConnection: {
    method: 'POST',
    path: '/connections/test',
    summary:
      "List a server's models, or start an agent, and send a short prompt; `connectionId` lends its stored key",
    access: 'admin',
    body: connectionSettings.extend({ connectionId: id.optional() }),
    response: connectionTest,
  },
  updateConnection: {
    method: 'PATCH',
    path: '/connections/:connectionId',
    summary: 'Change a connection, or make it the default',
    access: 'admin',
    body: newConnection
      .omit({ type: true })
      .extend({ isDefault: z.literal(true) })
      .partial(),
    response: connection,
  },
  previewConnectionRemoval: {
    method: 'GET',
    path: '/connections/:connectionId/removal',
    summary: 'Learn which projects use a connection, and what would answer them without it',
    access: 'admin',
    response: z.object({
      /** The default connection afterwards. It is `null` when no other is left. */
      defaultId: id.nullable(),
      projects: z.array(z.object({ id, name: z.string(), successorIds: z.array(id) })),
    }),
  },
  deleteConnection: {
    method: 'DELETE',
    path: '/connections/:connectionId',
    summary: 'Remove a connection',
    access: 'admin',
  },
});
