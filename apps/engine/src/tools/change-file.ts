import { encodeText, listFiles, listWorktree, type TextFile, keepLineEnds } from '@rumo/git';
import { withFile } from '../worktrees/agent-files.ts';
import type { DevContext } from './dev-context.ts';
import { ToolRefusal } from './tool.ts';

/** Without knowing the encoding, the only letters whose bytes are known are those that the file has. */
function assertEncodable(before: TextFile, text: string): void {
  if (before.encoding !== 'unknown') return;
  const stranger = [...new Set(text.match(/\P{ASCII}/gu))].find(
    (character) => !before.text.includes(character),
  );
  if (stranger === undefined) return;
  throw new ToolRefusal(
    `Nothing was changed. ${before.path} is not UTF-8 and its encoding is unknown, so writing "${stranger}" could damage it. Use ASCII, or a command such as iconv.`,
  );
}

async function warnIfLeftOut({ worktree }: DevContext, name: string): Promise<string> {
  if ((await listFiles(worktree.base)).some(({ path }) => path === name)) {
    worktree.saveSoon();
    return '';
  }
  await worktree.saveSmallChanges();
  const listed = await listWorktree(worktree.workFolder, { folder: name, withIgnored: false });
  if (listed.includes(name)) return '';
  return '\n[It is not part of the change: git ignores it, it is among what the setup installed, or it is in another repository.]';
}

/**
 * Writes a file in the encoding and with the line ends that it had `before`. Gives a warning, to put
 * after the result, if the file will not be in the task's change.
 */
export async function changeFile(
  context: DevContext,
  { name, before, text }: { name: string; before: TextFile | null; text: string },
): Promise<string> {
  if (before) assertEncodable(before, text);
  const bytes = before ? encodeText(keepLineEnds(before.text, text), before.encoding) : text;
  await withFile(context.worktree.workFolder.folder, { name, mode: 'create' }, async (file) => {
    await file.writeFile(bytes);
    await file.truncate(Buffer.byteLength(bytes));
  });
  return warnIfLeftOut(context, name);
}
