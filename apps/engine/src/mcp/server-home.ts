import { hash } from 'node:crypto';
import path from 'node:path';
import type { OpenMcpServer } from '@rumo/contract';
import type { RunContext } from '../runs/run-context.ts';

/**
 * A server's home lasts as long as the engine, so that `npx` need not download it for every turn. Each
 * project and each command has its own, so that none reads what another has left there.
 */
export function serverHome(
  { mcpHomes, run }: RunContext,
  { id, command, args }: OpenMcpServer,
): string {
  const digest = hash('sha256', JSON.stringify([id, run.project.id, command, args]));
  return path.join(mcpHomes, digest.slice(0, 16));
}
