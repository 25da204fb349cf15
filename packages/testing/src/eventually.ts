import { setTimeout } from 'node:timers/promises';

/** Resolves with the first truthy result of `look`. */
export async function eventually(look, what = 'the condition') {
  const deadline = Date.now() + 90_000;
  while (Date.now() < deadline) {
    const began = performance.now();
    const found = await look();
    if (found) return found;
    // Looking must not take the processor from the work that it waits for.
    await setTimeout(Math.min(20 + 8 * (performance.now() - began), 400));
  }
  throw new Error(`Gave up waiting for ${what}`);
}
