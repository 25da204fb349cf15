import { repositoryConfiguration } from '@rumo/acp';
import type { Run } from '@rumo/contract';
import type { Equipment } from '../../agents/equipment.ts';

/** The names at the root that a coding agent's checkout lacks, in a session that only reads. */
export function filesLeftOut({ connection }: Run, { worktree }: Equipment): string[] {
  return connection?.type === 'acp' && !worktree ? repositoryConfiguration : [];
}
