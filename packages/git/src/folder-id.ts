import { randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** Names a data folder, so that a server and an engine can tell whether they see the same one. The first to ask makes it up. */
export function folderIdOf(dataDir: string): string {
  const file = path.join(dataDir, 'folder-id');
  if (!existsSync(file)) {
    const id = randomUUID();
    const draft = `${file}.${id}`;
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(draft, id, { flush: true });
    try {
      // A link appears whole, and never replaces what another process has just made.
      linkSync(draft, file);
    } catch (error) {
      if (!existsSync(file)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(file, 'utf8').trim();
}
