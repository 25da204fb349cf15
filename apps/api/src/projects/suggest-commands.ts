import { limits, type ProjectCommands, type SuggestedCommands } from '@rumo/contract';
import { branchTip, clonePath, GitError, listFiles, readFile } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import { getProjectRow } from './get-project.ts';
import type { Repository } from './suggestions/repository.ts';
import { suggestForNode } from './suggestions/node.ts';
import { suggestPreview } from './suggestions/preview.ts';
import { suggestForPython } from './suggestions/python.ts';

const nothing = { setupCommand: null, setupInputs: [], checkCommand: null };

function suggestForRust({ files }: Repository): ProjectCommands | null {
  if (!files.has('Cargo.toml')) return null;
  return {
    setupCommand: 'cargo fetch',
    setupInputs: ['**/Cargo.toml', 'Cargo.lock', '.cargo', 'rust-toolchain*'],
    checkCommand: 'cargo test --offline',
  };
}

function suggestForGo({ files }: Repository): ProjectCommands | null {
  if (!files.has('go.mod')) return null;
  return {
    setupCommand: 'go mod download',
    setupInputs: ['**/go.mod', '**/go.sum', 'go.work*'],
    checkCommand: 'go test ./...',
  };
}

async function suggestForMake({ read }: Repository): Promise<ProjectCommands | null> {
  return /^test:/m.test(await read('Makefile')) ? { ...nothing, checkCommand: 'make test' } : null;
}

const suggesters = [suggestForNode, suggestForRust, suggestForGo, suggestForPython, suggestForMake];

/** A guess, which a maintainer confirms or corrects. Nothing runs it until then. */
export async function suggestCommands(ctx: Context, projectId: string): Promise<SuggestedCommands> {
  const clone = clonePath(ctx.dataDir, projectId);
  const snapshot = {
    clone,
    commit: await branchTip(clone, (await getProjectRow(ctx, projectId)).baseBranch),
  };
  const files = new Set((await listFiles(snapshot)).map(({ path }) => path));
  async function read(path: string): Promise<string> {
    try {
      return files.has(path) ? (await readFile(snapshot, path, limits.fileBytes)).text : '';
    } catch (error) {
      if (error instanceof GitError) return '';
      throw error;
    }
  }

  const found = [];
  for (const suggest of suggesters) found.push(await suggest({ files, read }));
  const suggestions = found.filter((each) => each !== null);
  // Many a repository in another language has a package.json just for its tools.
  const best = suggestions.find(({ checkCommand }) => checkCommand !== null) ?? suggestions[0];
  return { ...(best ?? nothing), previewCommand: await suggestPreview({ files, read }) };
}
