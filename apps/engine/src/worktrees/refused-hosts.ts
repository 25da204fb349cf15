import type { TaskJob } from '../runs/run-context.ts';

export function describeRefusedHosts(hosts: string[] = []): string {
  if (hosts.length === 0) return '';
  return `[Rumo refused the connection to ${hosts.join(', ')}, which the project does not allow. A maintainer can add it to the allowed hosts.]`;
}

/** Records for the person which hosts a command was refused. Gives the sentence for the agent, or ''. */
export async function reportRefusedHosts(
  { writer }: TaskJob,
  { refusedHosts: hosts = [] }: { refusedHosts?: string[] },
): Promise<string> {
  if (hosts.length > 0) await writer.write({ type: 'task.hosts_refused', payload: { hosts } });
  return describeRefusedHosts(hosts);
}
