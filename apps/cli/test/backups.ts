import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { eventually, scratchFolder, spawnRumo, startProduct } from '@rumo/testing';
import { expect, onTestFinished } from 'vitest';

export const hasPostgres = Boolean(process.env.RUMO_TEST_POSTGRES_URL);
export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
export const newPath = (name) => path.join(scratchFolder(), name);

/** Runs a command on an installation, which is a data folder and its variables. */
export const spawnOn = ({ dataDir, env }, ...args) =>
  spawnRumo([...args, '--data-dir', dataDir], env);
export const runOn = (installation, ...args) => spawnOn(installation, ...args).exited;
export const refused = (words) => ({ code: 1, output: expect.stringMatching(words) });

export async function serve(options) {
  const rumo = await startProduct(options);
  onTestFinished(() => rumo.stop());
  return rumo;
}

/** A git for the PATH that can be made to wait, so that a test acts at a known point of a command. */
export function gatedGit() {
  const folder = scratchFolder('gate');
  const real = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
  const script = `#!/bin/sh
    for word; do
      while test -e "${folder}/shut$word"; do touch "${folder}/reached$word"; sleep 0.02; done 2>/dev/null
    done
    exec "${real}" "$@"`;
  writeFileSync(path.join(folder, 'git'), script, { mode: 0o755 });

  function shutAt(word) {
    writeFileSync(`${folder}/shut${word}`, '');
    rmSync(`${folder}/reached${word}`, { force: true });
    return {
      reached: () => eventually(() => existsSync(`${folder}/reached${word}`), `git ${word}`),
      open: () => rmSync(`${folder}/shut${word}`),
    };
  }
  return { PATH: `${folder}:${process.env.PATH}`, shutAt };
}

/** A copy of an archive with a changed manifest, made with the system's tar as the manual describes it. */
export function withManifest(archive, change) {
  const folder = scratchFolder('entries');
  const tar = (...args) => execFileSync('tar', args, { cwd: folder });
  const entries = String(tar('-tf', archive)).trim().split('\n');
  tar('-xf', archive);
  const manifestFile = path.join(folder, entries[0]);
  const manifest = JSON.parse(readFileSync(manifestFile, 'utf8'));
  change(manifest);
  writeFileSync(manifestFile, JSON.stringify(manifest));

  const body = tar('--format=ustar', '-cf', '-', ...entries);
  const file = newPath('repacked.rumo');
  const trailer = `sha256:${createHash('sha256').update(body).digest('hex')}\n`;
  writeFileSync(file, Buffer.concat([body, Buffer.from(trailer)]));
  return file;
}
