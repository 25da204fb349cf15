import { repositoryConfiguration } from '@rumo/acp';
import type { Run } from '@rumo/contract';
import type { Equipment } from '../../agents/equipment.ts';

/** Agents take orders from these, and the dev agent may have written them. The Reviewer is told the base's instead. */
const guides = ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md', 'QWEN.md'];

/** The names at the root that a coding agent's checkout lacks, when it only reads. */
export function filesLeftOut({ connection, agent }: Run, { worktree }: Equipment): string[] {
  if (connection?.type !== 'acp' || worktree) return [];
  return agent === 'reviewer' ? [...repositoryConfiguration, ...guides] : repositoryConfiguration;
}
