// Every later Rumo must read what this describes: see docs/backup.md. So it shares no schema with
// the API, and a change that an older Rumo would misread takes a new version.
import { z } from 'zod';

export const formatName = 'rumo-backup';
export const formatVersion = 1;

/** The first entry, so its name is also the first bytes of the file. */
export const manifestEntry = 'rumo-backup.json';

export function tableEntry(table: string): string {
  return `tables/${encodeURIComponent(table)}.jsonl.gz`;
}

export function packEntry(projectId: string): string {
  return `repositories/${projectId}.pack`;
}

/** The file ends with the digest of all before it. tar stops reading before it gets there. */
export function trailerOf(sha256: string): string {
  return `sha256:${sha256}\n`;
}
export const trailerBytes = trailerOf('0'.repeat(64)).length;

/** What the manifest of any version has. */
export const anyManifest = z.object({ format: z.literal(formatName), version: z.int().positive() });

const objectId = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);
const refName = z.string().regex(/^refs\/[^\0]+$/);

export const manifestSchema = anyManifest.extend({
  createdAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), rows: z.int() })),
  repositories: z.array(
    z.object({
      projectId: z.guid(),
      objectFormat: z.enum(['sha1', 'sha256']),
      head: refName.nullable(),
      refs: z.record(refName, objectId),
      shallow: z.array(objectId),
    }),
  ),
  /** Deleted after their rows were copied and before their repositories were. */
  deletedProjects: z.array(z.guid()),
  keyFingerprint: z.string(),
  sealedKeys: z.object({
    connections: z.array(z.string()),
    projects: z.array(z.string()),
    mcpServers: z.array(z.string()).optional(),
    oidcProvider: z.string().optional(),
  }),
});
export type Manifest = z.output<typeof manifestSchema>;

/** Every entry of an archive, in order. */
export function entriesOf({ tables, repositories }: Manifest): string[] {
  return [
    manifestEntry,
    ...tables.map(({ name }) => tableEntry(name)),
    ...repositories.map(({ projectId }) => packEntry(projectId)),
  ];
}
