import { hash } from 'node:crypto';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { OpenMcpServer } from '@rumo/contract';

let homes: string | undefined;

function makeHomes(): string {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'rumo-mcp-')));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * A server's home lasts as long as this process, so that `npx` need not download it for every turn. Each
 * project and each command has its own, so that none reads what another has left there.
 */
export function serverHome({ id, command, args }: OpenMcpServer, projectId: string): string {
  homes ??= makeHomes();
  return path.join(
    homes,
    hash('sha256', JSON.stringify([id, projectId, command, args])).slice(0, 16),
  );
}
