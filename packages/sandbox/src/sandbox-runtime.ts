import type { Confine } from './policy.ts';

/** Seatbelt starts from everything readable, so the places where people keep things are taken away. */
const personal = [
  '/Users',
  '/Volumes',
  '/private/tmp',
  '/private/var/folders',
  '/private/var/root',
];

/** macOS. The manager is never initialised: that would start its proxy, and make one network policy for the whole process. */
export const confineWithSandboxRuntime: Confine = async (policy, argv) => {
  const command = argv.map((word) => `'${word.replaceAll("'", String.raw`'\''`)}'`).join(' ');
  const { SandboxManager } = await import('@anthropic-ai/sandbox-runtime');
  const wrapped = await SandboxManager.wrapWithSandbox(command, '/bin/sh', {
    filesystem: {
      denyRead: [...personal, ...policy.hidden],
      allowRead: [...policy.readable, ...policy.readOnly, ...policy.writable],
      allowWrite: policy.writable,
      denyWrite: policy.readOnly,
    },
    ...(!policy.network && { network: { allowedDomains: [], deniedDomains: [] } }),
  });
  return ['/bin/sh', '-c', wrapped];
};
