import { existsSync, realpathSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import path from 'node:path';
import { isInside } from './readable-paths.ts';

function isFile(file: string): boolean {
  return existsSync(file) && statSync(file).isFile();
}

/** Where a command is, by its name or its full path. */
export function findProgram(command: string, searchPath: string): string | undefined {
  const folders = command.includes('/') ? [''] : searchPath.split(path.delimiter);
  return folders
    .map((folder) => path.join(folder, command))
    .find((file) => path.isAbsolute(file) && isFile(file));
}

function ancestorsOf(file: string): string[] {
  const parent = path.dirname(file);
  return parent === file ? [] : [parent, ...ancestorsOf(parent)];
}

/** What a program needs in order to run: its folder, unless that holds far more, and the packages that Node finds from there. */
export function installationOf(file: string): string[] {
  const real = realpathSync(file);
  const ownFolders = [file, real].map((each) => {
    const folder = path.dirname(each);
    return [homedir(), tmpdir()].some((shared) => isInside(folder, shared)) ? each : folder;
  });
  const packages = ancestorsOf(real).map((folder) => path.join(folder, 'node_modules'));
  return [...ownFolders, ...packages.filter((folder) => existsSync(folder))];
}
