import { repositoryConfiguration } from '@rumo/acp';
import type { Run } from '@rumo/contract';
import type { Equipment } from '../../agents/equipment.ts';

/** Agents take orders from these, and a task or a pull request may have written them. Whoever reads one is told the base's instead. */
const guides = ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md', 'QWEN.md'];

/** The names at the root that a coding agent's checkout lacks, when it only reads. */
export function filesLeftOut({ connection }: Run, { worktree, base }: Equipment): string[] {
  if (connection?.type !== 'acp' || worktree) return [];
  return base ? [...repositoryConfiguration, ...guides] : repositoryConfiguration;
}
