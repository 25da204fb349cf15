import { confineWithBubblewrap } from './bubblewrap.ts';
import { confineWithSandboxRuntime } from './sandbox-runtime.ts';

/** Linux gives a sandbox its own paths, processes and loopback. macOS only forbids things. */
export const hasNamespaces = process.platform !== 'darwin';

export const confineForPlatform = hasNamespaces ? confineWithBubblewrap : confineWithSandboxRuntime;
