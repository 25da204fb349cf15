import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder } from './folders.ts';

const idOfNobody = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));

/** The account that runs the tests or, if that is root, `nobody`. */
export function ordinaryUser() {
  return process.getuid() === 0
    ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') }
    : { uid: process.getuid(), gid: process.getgid() };
}

/** Makes a scratch folder, and all in it, that account's own. */
export function handOver({ uid, gid }, folder) {
  chmodSync(process.env.RUMO_TEST_SCRATCH, 0o711);
  execFileSync('chown', ['-R', `${uid}:${gid}`, folder]);
  return folder;
}

/** The `PATH`, with a copy of Node in front if that account cannot run this one, as when it is in root's home. */
export function searchPathFor(user) {
  if (spawnSync(process.execPath, ['--version'], user).status === 0) return process.env.PATH;
  const folder = scratchFolder('node');
  mkdirSync(path.join(folder, 'bin'));
  copyFileSync(process.execPath, path.join(folder, 'bin/node'));
  return [path.join(handOver(user, folder), 'bin'), process.env.PATH].join(path.delimiter);
}
