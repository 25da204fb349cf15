import { accountEndpoints } from './accounts.ts';
import { attachmentEndpoints } from './attachments.ts';
import { backupEndpoints } from './backup.ts';
import { connectionEndpoints } from './connections.ts';
import { conversationEndpoints } from './conversations.ts';
import type { Parsed } from './endpoint.ts';
import { engineEndpoints } from './engines.ts';
import { evidenceEndpoints } from './evidence.ts';
import { executionEndpoints } from './execution.ts';
import { internalEndpoints } from './internal.ts';
import { mcpEndpoints } from './mcp.ts';
import { previewEndpoints } from './previews.ts';
import { projectEndpoints } from './projects.ts';
import { pullRequestEndpoints } from './pull-requests.ts';
import { serverEndpoints } from './server.ts';
import { sessionEndpoints } from './sessions.ts';
import { taskEndpoints } from './tasks.ts';
import { trialEndpoints } from './trials.ts';
import { workspaceEndpoints } from './workspace.ts';
import { workstreamEndpoints } from './workstreams.ts';

export { type BackupMessage, backupMessage, backupStreamType, type SealedKeys } from './backup.ts';
export { pictureTypes } from './evidence.ts';
export type { MarkedSession, SearchResult } from './workspace.ts';

export const endpoints = {
  ...serverEndpoints,
  ...accountEndpoints,
  ...connectionEndpoints,
  ...mcpEndpoints,
  ...projectEndpoints,
  ...sessionEndpoints,
  ...conversationEndpoints,
  ...attachmentEndpoints,
  ...executionEndpoints,
  ...taskEndpoints,
  ...evidenceEndpoints,
  ...workstreamEndpoints,
  ...pullRequestEndpoints,
  ...previewEndpoints,
  ...trialEndpoints,
  ...workspaceEndpoints,
  ...backupEndpoints,
  ...engineEndpoints,
  ...internalEndpoints,
};
export type Endpoints = typeof endpoints;
export type EndpointName = keyof Endpoints;

export type BodyOf<Name extends EndpointName> = Parsed<Endpoints[Name], 'body'>;
export type QueryOf<Name extends EndpointName> = Parsed<Endpoints[Name], 'query'>;
export type ResponseOf<Name extends EndpointName> = Endpoints[Name] extends { downloads: unknown }
  ? ReadableStream<Uint8Array>
  : Parsed<Endpoints[Name], 'response'>;
