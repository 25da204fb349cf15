/** Plays the engine's part for the next task, as far as review. */
export async function finishNext(rumo) {
  const turn = await rumo.claim();
  const { commit } = (await turn.post('integration', {})).body;
  await turn.write('task.prepared', {
    baseCommit: commit,
    missing: { submodules: [], filters: [] },
  });
  await turn.write('turn.ended', { outcome: 'completed' });
  for (;;) {
    const run = await rumo.claim();
    if (run.job === 'check') return run.post('result', { outcome: 'passed', isUntouched: false });
  }
}
