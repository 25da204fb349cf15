import { execFile } from 'node:child_process';
import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { treeOf } from './process-tree.ts';

const mountPoint = '/sys/fs/cgroup';
/** Rumo's own processes go here, since a cgroup that limits others may hold none itself. */
const serverName = 'server';
/** Ten times a sandbox's share of the processors, when they compete. */
const serverWeight = '1000';
const attempts = 5;

async function readWords(file: string): Promise<string[]> {
  return (await readFile(file, 'utf8')).split(/\s+/).filter(Boolean);
}

/** Being able to write to a cgroup proves nothing: root can write to all, and a person to all of their own. */
async function isDelegated(folder: string): Promise<boolean> {
  const [own, parent] = await Promise.all([stat(folder), stat(path.dirname(folder))]);
  if (own.uid !== process.getuid?.()) return false;
  // systemd gives a cgroup to a service's account by making that its owner.
  if (own.uid !== 0 && parent.uid !== own.uid) return true;

  const manager = folder.includes('/user@') ? '--user' : '--system';
  const question = [
    manager,
    'show',
    '--property=Delegate,ControlGroup',
    '--',
    path.basename(folder),
  ];
  const { stdout } = await promisify(execFile)('systemctl', question, { timeout: 5000 });
  const lines = stdout.split('\n');
  const cgroup = folder.slice(mountPoint.length);
  return lines.includes('Delegate=yes') && lines.includes(`ControlGroup=${cgroup}`);
}

/** A cgroup that holds another program, such as the shell that started Rumo, was given to that program. */
async function holdsOnlyRumo(folder: string): Promise<boolean> {
  const before = await readWords(`${folder}/cgroup.procs`);
  const ours = new Set((await treeOf(process.pid)).map(String));
  // A child that has ended meanwhile is missing from the tree, and from this too.
  const after = await readWords(`${folder}/cgroup.procs`);
  return before.every((pid) => ours.has(pid) || !after.includes(pid));
}

async function findGiven(): Promise<string | null> {
  // There are more lines where the controllers are on cgroup v1.
  const [, own] = /^0::(.+)\n$/.exec(await readFile('/proc/self/cgroup', 'utf8')) ?? [];
  const unit = own?.match(new RegExp(`^(.+\\.(?:service|scope))(?:/${serverName})?$`))?.[1];
  if (!own || !unit) return null;
  const folder = mountPoint + unit;
  return (await holdsOnlyRumo(mountPoint + own)) && (await isDelegated(folder)) ? folder : null;
}

async function take(): Promise<string | null> {
  const folder = await findGiven();
  if (folder === null) return null;
  const offered = await readWords(`${folder}/cgroup.controllers`);
  if (!offered.includes('memory') || !offered.includes('pids')) return null;

  const server = `${folder}/${serverName}`;
  const hasCpu = offered.includes('cpu');
  await mkdir(server, { recursive: true });
  // Rumo may be starting a program while it moves, which then stays behind.
  for (let attempt = 1; ; attempt += 1) {
    try {
      for (const pid of await readWords(`${folder}/cgroup.procs`))
        await writeFile(`${server}/cgroup.procs`, pid);
      await writeFile(`${folder}/cgroup.subtree_control`, `+memory +pids${hasCpu ? ' +cpu' : ''}`);
      break;
    } catch (error) {
      if (attempt === attempts) throw error;
    }
  }
  if (hasCpu) await writeFile(`${server}/cpu.weight`, serverWeight);
  return folder;
}

let taken: Promise<string | null> | undefined;

/** The folder of the cgroup that systemd has delegated to this process, ready for sandboxes. `null` if there is none. */
export function givenCgroup(): Promise<string | null> {
  return (taken ??= take().catch(() => null));
}
