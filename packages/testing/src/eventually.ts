import { setTimeout } from 'node:timers/promises';

/** Resolves with the first truthy result of `look`. */
export async function eventually(look, what = 'the condition') {
  const deadline = Date.now() + 90_000;
  while (Date.now() < deadline) {
    const found = await look();
    if (found) return found;
    await setTimeout(40);
  }
  throw new Error(`Gave up waiting for ${what}`);
}
