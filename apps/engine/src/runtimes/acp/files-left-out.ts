import { repositoryConfiguration } from '@rumo/acp';
import type { Run } from '@rumo/contract';
import { listFiles } from '@rumo/git';
import type { Equipment } from '../../agents/equipment.ts';

/** Agents take orders from these in any folder, and a task or a pull request may have written them. Whoever reads one is told the base's instead. */
const guide = /(^|\/)(AGENTS|CLAUDE|GEMINI|QWEN)(\.local|\.override)?\.md$/;

/** The files and folders that a coding agent's checkout lacks, when it only reads. */
export async function filesLeftOut(
  { connection }: Run,
  { worktree, base, snapshot }: Equipment,
): Promise<string[]> {
  if (connection?.type !== 'acp' || worktree) return [];
  if (!base) return repositoryConfiguration;
  const paths = (await listFiles(snapshot)).map(({ path }) => path);
  return [...repositoryConfiguration, ...paths.filter((path) => guide.test(path))];
}
