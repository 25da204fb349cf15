import { closeSync, fsyncSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';

export function syncPath(file: string): void {
  const descriptor = openSync(file, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** `fill` makes the folder under another name, so that it appears whole or not at all. */
export async function makeFolderWhole(
  folder: string,
  fill: (draft: string) => Promise<void>,
): Promise<void> {
  const draft = `${folder}.new`;
  const remove = (each: string): void => rmSync(each, { recursive: true, force: true });
  remove(draft);
  try {
    await fill(draft);
    for (const entry of readdirSync(draft, { recursive: true, encoding: 'utf8' }))
      syncPath(path.join(draft, entry));
    remove(folder);
    renameSync(draft, folder);
    syncPath(path.dirname(folder));
  } finally {
    remove(draft);
  }
}
