import type { ApiClient, LimitMeans } from '@rumo/contract';
import { findLimitMeans } from '@rumo/sandbox';
import type { Finding } from './finding.ts';

const subject = 'Limits';
const remedy = 'For a cgroup, run Rumo on Linux as a systemd service; see docs/installing.md.';

const inForce: Record<LimitMeans, string> = {
  cgroup: 'a cgroup holds memory and processes, and disk is measured.',
  resource_limits: `all three are measured, and the kernel also caps processes and each file. ${remedy}`,
  measuring: `all three are measured, but nothing caps processes between two measurements: that needs Linux 5.14, and a user other than root. ${remedy}`,
  disk_only: `disk is measured, but memory and processes are not limited. ${remedy}`,
};

function describeMeans(where: string, means: LimitMeans): Finding {
  const level = means === 'cgroup' || means === 'resource_limits' ? 'ok' : 'warn';
  return { level, subject, text: `${where}, ${inForce[means]}` };
}

/** The means depend on how a process was started, so this is only for when no engine can be asked. */
export async function checkLimitsHere(): Promise<Finding> {
  return describeMeans('In a Rumo that is started from this shell', await findLimitMeans());
}

export async function* checkLimits(api: ApiClient): AsyncGenerator<Finding> {
  const { memoryMib, processes, diskMib } = await api('getCommandLimits', {});
  const text = `A task may use ${memoryMib} MiB of memory, ${processes} processes and ${diskMib} MiB of disk.`;
  yield { level: 'ok', subject, text };

  const engines = (await api('listEngines', {})).items.filter(({ status }) => status !== 'lost');
  for (const { name, limitMeans } of engines) yield describeMeans(`On "${name}"`, limitMeans);
  if (engines.length === 0) yield checkLimitsHere();
}
