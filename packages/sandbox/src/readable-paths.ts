import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';

const system = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'];

/** The rest of /etc is left out: it holds passwords and keys that the server's account may be able to read. */
const fromEtc =
  /^(alternatives|ca-certificates|crypto-policies|fonts|gai\.conf|group|hosts|java.*|ld\.so\..*|localtime|maven|mime\.types|nsswitch\.conf|os-release|passwd|protocols|python.*|resolv\.conf|services|timezone)$/;
const certificates = [
  '/etc/ssl/certs',
  '/etc/ssl/cert.pem',
  '/etc/ssl/openssl.cnf',
  '/etc/pki/ca-trust',
  '/etc/pki/tls/certs',
];

/** What a program in `bin` or `shims` needs from beside it. Not all of it: `~/.cargo` and `~/.local` also hold secrets. */
const besidePrograms = [
  'include',
  'lib',
  'lib64',
  'libexec',
  'plugins',
  'pyvenv.cfg',
  'version',
  'versions',
];
/** These mark a folder as Go's or a JDK's own, all of which is needed. */
const toolchainMarks = ['go.env', 'lib/jvm.cfg'];
/** Homebrew's programs load their libraries and data from these. Its `var` and the rest of its `etc` hold databases and keys. */
const fromHomebrew = ['Cellar', 'opt', 'share', 'etc/openssl@3/cert.pem'];

export function isInside(folder: string, file: string): boolean {
  return path.relative(folder, file).split(path.sep)[0] !== '..';
}

/** The server's PATH, less what npm adds for the project it was started in, and what would lay the home folder open. */
export function programFolders(searchPath: string): string[] {
  return searchPath
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.resolve(folder))
    .filter((folder) => !folder.includes('/node_modules/') && !isInside(folder, homedir()));
}

/** rustup keeps its toolchains beside `.cargo`, and would look for them under the HOME that a command is given. */
export function rustupHome(programs: string[]): string | undefined {
  const cargo = programs.find((folder) => folder.endsWith('/.cargo/bin'));
  return cargo && path.join(cargo, '../../.rustup');
}

/** A folder of programs, and what was installed with them. */
export function toolchainOf(folder: string): string[] {
  const parent = path.dirname(folder);
  if (!/^(bin|shims)$/.test(path.basename(folder)) || isInside(parent, homedir())) return [folder];
  if (toolchainMarks.some((mark) => existsSync(path.join(parent, mark)))) return [parent];
  const isHomebrew = existsSync(path.join(parent, 'Cellar'));
  const needed = [...besidePrograms, ...(isHomebrew ? fromHomebrew : [])];
  return [folder, ...needed.map((name) => path.join(parent, name))];
}

/** All that a command may read besides its worktree: the system, the toolchains on PATH, and what an admin adds. */
export function readablePaths(programs: string[], added: string[]): string[] {
  const etc = readdirSync('/etc')
    .filter((name) => fromEtc.test(name))
    .map((name) => `/etc/${name}`);
  return [
    ...system,
    ...etc,
    ...certificates,
    ...programs.flatMap(toolchainOf),
    rustupHome(programs) ?? '',
    ...added,
  ].filter((each) => existsSync(each));
}

/** The least that one program needs: the system, itself, and the libraries that were installed with it. */
export function pathsToRun(program: string): string[] {
  const files = existsSync(program) ? [program, realpathSync(program)] : [];
  const libraries = files
    .filter((file) => path.basename(path.dirname(file)) === 'bin')
    .map((file) => path.join(file, '../..'))
    .filter((prefix) => !isInside(prefix, homedir()))
    .flatMap((prefix) => [`${prefix}/lib`, `${prefix}/libexec`]);
  return [...system, '/etc/ld.so.cache', ...files, ...libraries].filter((each) => existsSync(each));
}
