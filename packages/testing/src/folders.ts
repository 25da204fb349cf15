import { createHash } from 'node:crypto';
import { lstatSync, mkdtempSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** Gives a whole test run one folder, which the runner's global teardown removes. */
export function claimScratchRoot() {
  process.env.RUMO_TEST_SCRATCH = realpathSync(mkdtempSync(path.join(tmpdir(), 'rumo-test-')));
  return process.env.RUMO_TEST_SCRATCH;
}

export function scratchFolder(prefix = 'folder') {
  return mkdtempSync(path.join(process.env.RUMO_TEST_SCRATCH, `${prefix}-`));
}

/** Every file under a folder, `.git` included, with its content's hash and its link count. */
export function fingerprint(folder) {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).flatMap((name) => {
      const file = path.join(folder, name);
      const stats = lstatSync(file);
      return stats.isFile()
        ? [[name, `${createHash('sha1').update(readFileSync(file)).digest('hex')} ${stats.nlink}`]]
        : [];
    }),
  );
}
