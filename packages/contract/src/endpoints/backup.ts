import { z } from 'zod';
import { noFields } from '../primitives.ts';
import { defineEndpoints } from './endpoint.ts';

export const backupStreamType = 'application/vnd.rumo.backup-stream';

/** The names of the connections and projects whose keys only their `secret.key` opens. */
export interface SealedKeys {
  connections: string[];
  projects: string[];
  /** An older archive does not say. */
  mcpServers?: string[];
  /** The OpenID Connect provider, if there is one. */
  oidcProvider?: string;
}

/** A line of JSON in the answer to `createBackup`. After `archive`, the rest of the answer is the archive. */
export const backupMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('heartbeat') }),
  z.object({ type: z.literal('progress'), text: z.string() }),
  z.object({ type: z.literal('failure'), text: z.string() }),
  z.object({ type: z.literal('archive') }),
]);
export type BackupMessage = z.output<typeof backupMessage>;

export const backupEndpoints = defineEndpoints({
  createBackup: {
    method: 'POST',
    path: '/backups',
    summary: 'Back up the installation: lines of progress, then the archive',
    access: 'admin',
    body: noFields,
    downloads: [backupStreamType],
  },
});
