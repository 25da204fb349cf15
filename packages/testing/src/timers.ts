import { AsyncLocalStorage, createHook } from 'node:async_hooks';
import { setTimeout } from 'node:timers/promises';

/** Counts the timers that `work` has left to hold the process. Files share a worker, so others' timers must not count. */
export async function timersLeftBy(work) {
  const inWork = new AsyncLocalStorage();
  const pending = new Map();
  const hook = createHook({
    init: (id, type, _, timer) => type === 'Timeout' && inWork.getStore() && pending.set(id, timer),
    destroy: (id) => pending.delete(id),
  }).enable();
  try {
    await inWork.run(true, work);
    // Node reports a cleared timer in the next turn of its loop.
    await setTimeout(10);
    return [...pending.values()].filter((timer) => timer.hasRef()).length;
  } finally {
    hook.disable();
    inWork.disable();
  }
}
