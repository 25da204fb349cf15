import { randomUUID } from 'node:crypto';
import { copyFile, mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { loopbackNames, parseEntry, withoutBrackets } from './allowed-hosts.ts';
import { launch } from './launch.ts';
import type { Allowance } from './limits/limiter.ts';
import { hasNamespaces } from './platform.ts';
import type { Policy } from './policy.ts';
import type { Proxy } from './proxy.ts';
import { type Shell, SupervisedShell } from './shell.ts';

/** Where the proxy is on a sandbox's own loopback. Servers do not use it by custom, and the system never hands it out. */
const bridgePort = 28_653;

/** A port on the sandbox's own loopback, and the Unix socket that is joined to it. */
export interface Bridge {
  socketFile: string;
  port: number;
}

export interface Bridges {
  proxy?: Bridge;
  served?: Bridge;
}

interface ShellPlan {
  /** `null` runs the commands with no sandbox. */
  policy: Policy | null;
  allowance: Allowance | undefined;
  folder: string;
  env: Record<string, string>;
  allowedHosts: readonly string[] | undefined;
  rumoPort: number | undefined;
  served: Bridge | undefined;
}

function proxyVariables(port: number, direct: string[], password?: string): Record<string, string> {
  const url = `http://${password ? `rumo:${password}@` : ''}127.0.0.1:${port}`;
  const variables = { HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: direct.join(',') };
  // Programs disagree on which case they read.
  return Object.fromEntries(
    Object.entries(variables).flatMap(([name, value]) => [
      [name, value],
      [name.toLowerCase(), value],
    ]),
  );
}

/** Loopback is the sandbox's own, but for a name by which the project allows something on the server's. */
function ownLoopback(allowedHosts: readonly string[]): string[] {
  const allowed = allowedHosts.map((entry) => parseEntry(entry).hostname);
  return [...loopbackNames, '0.0.0.0']
    .filter((name) => !allowed.includes(name))
    .map(withoutBrackets);
}

/** Starts the supervisor, and the proxy if the commands may reach anything. */
export async function openShell({ policy, folder, env, ...plan }: ShellPlan): Promise<Shell> {
  const isBridged = policy !== null && !policy.network;
  const allowedHosts = isBridged ? hasNamespaces && plan.allowedHosts : 'all';
  const shared = await realpath(await mkdtemp(path.join(tmpdir(), 'rumo-shell-')));
  const [script, socketFile] = [`${shared}/supervisor.mjs`, `${shared}/proxy`];
  let proxy: Proxy | undefined;
  let shell: SupervisedShell | undefined;
  async function cleanUp(): Promise<void> {
    await proxy?.close();
    await rm(shared, { recursive: true, force: true });
  }

  try {
    await copyFile(new URL('./supervisor.js', import.meta.url), script);
    const bridges: Bridges = { served: plan.served };
    let variables = {};
    if (allowedHosts) {
      const { startProxy } = await import('./proxy.ts');
      const password = hasNamespaces ? undefined : randomUUID();
      proxy = await startProxy({
        allowedHosts,
        rumoPort: plan.rumoPort,
        socketFile,
        password,
        onRequest: (host, isAllowed) => shell?.recordHost(host, isAllowed),
      });
      if (isBridged) bridges.proxy = { socketFile, port: bridgePort };
      variables =
        allowedHosts === 'all'
          ? proxyVariables(proxy.port, [], password)
          : proxyVariables(bridgePort, ownLoopback(allowedHosts));
    }
    const argv = [process.execPath, script, JSON.stringify(bridges)];
    const isIsolated = policy !== null && hasNamespaces;
    const supervisor = await launch(argv, {
      policy: policy && { ...policy, readOnly: [...policy.readOnly, shared] },
      allowance: plan.allowance,
      cwd: folder,
      env: { PATH: env.PATH ?? '', TMPDIR: isIsolated ? '/tmp' : (env.HOME ?? '') },
    });
    shell = new SupervisedShell(supervisor, {
      env: { ...(policy?.temporary && { TMPDIR: policy.temporary }), ...env, ...variables },
      endsTogether: isIsolated,
      cleanUp,
    });
    return shell;
  } catch (error) {
    await cleanUp();
    throw error;
  }
}
