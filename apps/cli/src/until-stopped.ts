/** Resolves on Ctrl-C or SIGTERM. npm forwards a Ctrl-C that the terminal has already sent, so repeats are ignored. */
export function untilStopped(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });
}
