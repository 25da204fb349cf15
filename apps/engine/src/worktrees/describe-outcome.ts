import type { Outcome } from '@rumo/sandbox';

export function describeOutcome({
  exitCode,
  output,
}: Pick<Outcome, 'exitCode' | 'output'>): string {
  return [output.trimEnd(), exitCode !== null && `[Exit code ${exitCode}]`]
    .filter(Boolean)
    .join('\n');
}
