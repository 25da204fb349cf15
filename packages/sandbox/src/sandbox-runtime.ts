import type { Confine } from './policy.ts';

/** Seatbelt starts from everything readable, so the places where people keep things are taken away. */
const personal = [
  '/Users',
  '/Volumes',
  '/private/tmp',
  '/private/var/folders',
  '/private/var/root',
];

const devices = ['stdout', 'stderr', 'null', 'tty', 'dtracehelper', 'autofs_nowait'].map(
  (name) => `/dev/${name}`,
);

const quote = (word: string): string => `'${word.replaceAll("'", String.raw`'\''`)}'`;

/**
 * macOS. This goes past the library's manager, which allows listening only in a network policy for the
 * whole process. That is one reason why the library's version is pinned.
 */
export const confineWithSandboxRuntime: Confine = async (policy, argv) => {
  const { wrapCommandWithSandboxMacOS } =
    await import('@anthropic-ai/sandbox-runtime/dist/sandbox/macos-sandbox-utils.js');
  // The library's own TMPDIR is a folder that all sandboxes would share, and that nothing creates.
  const useTemporary = policy.temporary
    ? `export TMPDIR=${quote(policy.temporary)}; /bin/mkdir -p "$TMPDIR"; `
    : '';
  const wrapped = wrapCommandWithSandboxMacOS({
    command: `${useTemporary}exec ${argv.map(quote).join(' ')}`,
    binShell: '/bin/sh',
    readConfig: {
      denyOnly: [...personal, ...policy.hidden],
      allowWithinDeny: [...policy.readable, ...policy.readOnly, ...policy.writable],
    },
    writeConfig: { allowOnly: [...devices, ...policy.writable], denyWithinAllow: policy.readOnly },
    needsNetworkRestriction: !policy.network,
    allowLocalBinding: !policy.isBare,
  });
  return ['/bin/sh', '-c', wrapped];
};
