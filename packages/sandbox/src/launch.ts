import { type GuardedProcess, spawnGuarded } from './guarded-process.ts';
import { type Allowance, Limiter } from './limits/limiter.ts';
import { findLimitMeans, withResourceLimits } from './limits/means.ts';
import { confineForPlatform, hasNamespaces } from './platform.ts';
import type { Policy } from './policy.ts';

export interface LimitedProcess extends GuardedProcess {
  limiter?: Limiter;
}

interface Launch {
  /** `null` runs it with no sandbox. */
  policy: Policy | null;
  allowance: Allowance | undefined;
  cwd: string;
  env: Record<string, string>;
}

/** Starts a program in its sandbox and under its limits. Every command, setup, check, preview and coding agent begins here. */
export async function launch(
  argv: string[],
  { policy, allowance, ...options }: Launch,
): Promise<LimitedProcess> {
  const confine = async (words: string[]): Promise<string[]> =>
    policy ? confineForPlatform(policy, words) : words;
  if (!allowance) return spawnGuarded(await confine(argv), options);

  const means = await findLimitMeans();
  const isIsolated = policy !== null && hasNamespaces;
  // Outside a sandbox's own namespace, the system would count all of the account's processes.
  const countsProcesses = isIsolated && means === 'resource_limits';
  const limited = withResourceLimits(argv, allowance.limits, { countsProcesses });
  const limiter = new Limiter(allowance, means, isIsolated);
  const { release, ...guarded } = spawnGuarded(await confine(limited), {
    ...options,
    isHeld: true,
  });
  try {
    // One that could not start has no id, and its `error` event is on the way to the caller.
    if (guarded.child.pid) await limiter.admit(guarded, guarded.child.pid);
    if (guarded.child.signalCode) throw new Error('The sandbox was ended as it started.');
  } catch (error) {
    guarded.end();
    throw error;
  }
  release();
  return { ...guarded, limiter };
}
