import { execFile } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { promisify } from 'node:util';
import { findProgram, Sandbox, type SandboxSettings } from '@rumo/sandbox';
import type { Finding } from './finding.ts';

function checkVersion(subject: string, found: string | undefined, needed: string): Finding {
  const isEnough = found && found.localeCompare(needed, 'en', { numeric: true }) >= 0;
  if (isEnough) return { level: 'ok', subject, text: found };
  const text = `${found ? `This is ${found}` : 'It is not on the PATH'}. Install ${needed} or later.`;
  return { level: 'fail', subject, text };
}

async function gitVersion(): Promise<string | undefined> {
  const answer = await promisify(execFile)('git', ['--version']).catch(() => undefined);
  return answer?.stdout.match(/\d+(\.\d+)+/)?.[0];
}

function howToAllowBubblewrap(bwrap: string | undefined): string {
  if (!bwrap) return 'Install bubblewrap. On Debian and Ubuntu: sudo apt install bubblewrap';
  return `bubblewrap needs user namespaces. On Ubuntu 24.04, save this as /etc/apparmor.d/bwrap:

  abi <abi/4.0>,
  include <tunables/global>
  profile bwrap ${realpathSync(bwrap)} flags=(unconfined) {
    userns,
  }

Then load it: sudo apparmor_parser --replace /etc/apparmor.d/bwrap

If Rumo is in a container, start that with these flags, which weaken its own isolation:

  Docker: --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined
  Podman: --security-opt unmask=ALL --security-opt label=disable`;
}

async function checkSandbox(settings: SandboxSettings): Promise<Finding> {
  const problem = await new Sandbox(settings).findProblem();
  if (problem === null) return { level: 'ok', subject: 'Sandbox', text: 'A command ran in it.' };
  return {
    level: 'warn',
    subject: 'Sandbox',
    text: `None works, so every command asks first and coding agents cannot run. It said: ${problem}`,
    ...(process.platform === 'linux' && {
      steps: howToAllowBubblewrap(findProgram('bwrap', settings.searchPath)),
    }),
  };
}

export async function* checkMachine(sandbox: SandboxSettings): AsyncGenerator<Finding> {
  yield checkVersion('Node', process.versions.node, '20.19');
  yield checkVersion('git', await gitVersion(), '2.38');
  yield checkSandbox(sandbox);
}
