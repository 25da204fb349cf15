import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Sandbox, type SandboxSettings } from '@rumo/sandbox';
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

async function checkSandbox(settings: SandboxSettings): Promise<Finding> {
  const problem = await new Sandbox(settings).findProblem();
  if (problem === null) return { level: 'ok', subject: 'Sandbox', text: 'A command ran in it.' };
  return {
    level: 'warn',
    subject: 'Sandbox',
    text: `None works, so every command asks first and coding agents cannot run. On Linux, install bubblewrap and let it create user namespaces. It said: ${problem}`,
  };
}

export async function* checkMachine(sandbox: SandboxSettings): AsyncGenerator<Finding> {
  yield checkVersion('Node', process.versions.node, '20.19');
  yield checkVersion('git', await gitVersion(), '2.38');
  yield checkSandbox(sandbox);
}
