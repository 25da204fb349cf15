export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Of numbers, or of each field of objects. */
function medians(samples) {
  if (typeof samples[0] === 'number') return median(samples);
  const fields = Object.keys(samples[0]);
  return Object.fromEntries(fields.map((key) => [key, median(samples.map((each) => each[key]))]));
}

/** Measures each subject in turn, round after round, so that a slow moment falls on all alike. The first round warms up. */
export async function interleaved(rounds, subjects, measure) {
  const samples = subjects.map(() => []);
  for (let round = 0; round <= rounds; round += 1) {
    for (const [index, subject] of subjects.entries())
      samples[index].push(await measure(subject, round));
  }
  return samples.map((values) => medians(values.slice(1)));
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function repeat(times, work, atOnce = 16) {
  let next = 0;
  const worker = async () => {
    while (next < times) await work(next++);
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
}

export function report(name, figures) {
  const shown = Object.entries(figures).map(([key, value]) => `${key} ${+value.toFixed(2)}`);
  console.log(`${name}: ${shown.join(', ')}`);
}
