import { GitError, type TextFile } from '@rumo/git';
import { z } from 'zod';
import { withFile } from '../worktrees/agent-files.ts';
import { changeFile } from './change-file.ts';
import { type DevContext, markAsKnown } from './dev-context.ts';
import { linesOf } from './lines.ts';
import { undoCommand } from './run-command.ts';
import { defineTool, filePath, ToolRefusal } from './tool.ts';
import { readWorktreeFile } from './worktree-repository.ts';

/** A write may drop this many lines that the model has never seen, and is then only told so. */
const maxLinesLostUnread = 10;

/** A file that cannot be read as text cannot be replaced knowingly either. */
async function readBefore(root: string, name: string): Promise<TextFile | null> {
  const exists = await withFile(root, { name, mode: 'read' }, () => Promise.resolve(true));
  return (
    (exists &&
      readWorktreeFile(root, name).catch((error: unknown) => {
        if (!(error instanceof GitError)) throw error;
        throw new ToolRefusal(
          `Nothing was written. ${error.message} To replace it, remove it first.`,
        );
      })) ||
    null
  );
}

export const writeFileTool = defineTool({
  description:
    'Create a file, with any missing folders. On a file that exists it replaces everything, so use edit_file to change a part.',
  input: z.object({ path: filePath, content: z.string().describe('All of the text of the file') }),
  effect: 'replace',
  async run(context: DevContext, { path, content }) {
    const name = await context.repository.locate(path);
    const before = await readBefore(context.worktree.workFolder.folder, name);
    const [oldLines, newLines] = [linesOf(before?.text ?? ''), linesOf(content)];
    const kept = new Set(newLines);
    const lost = oldLines.filter((line) => line.trim() !== '' && !kept.has(line));
    const unread = lost.filter((line) => !context.knownLines.get(name)?.has(line));
    if (unread.length > maxLinesLostUnread) {
      throw new ToolRefusal(
        `Nothing was written. ${name} has ${oldLines.length} lines, and this would delete ${unread.length} that you have not read. Read it with read_file, then change the part that matters with edit_file.`,
      );
    }

    const warning = await changeFile(context, { name, before, text: content });
    markAsKnown(context.knownLines, name, newLines);
    if (lost.length === 0) return `Wrote ${name}.${warning}`;
    const isMostlyGone = lost.length > maxLinesLostUnread && newLines.length < oldLines.length / 2;
    const undo = isMostlyGone
      ? ` If you meant to change only a part, put it back with the command \`${undoCommand(name)}\`, and use edit_file.`
      : '';
    return `Wrote ${name}. Lines before: ${oldLines.length}. Gone: ${lost.length}. Now: ${newLines.length}.${undo}${warning}`;
  },
});
