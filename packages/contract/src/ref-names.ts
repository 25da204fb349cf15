/** The uncommitted work in a project's checkout. */
export const workingRef = 'working';

export const refOfWorkstream = (workstreamId: string): string => `workstream:${workstreamId}`;
export const refOfPullRequest = (number: number): string => `pull:${number}`;

export function workstreamOfRef(ref: string | null): string | undefined {
  return /^workstream:(.+)$/.exec(ref ?? '')?.[1];
}
