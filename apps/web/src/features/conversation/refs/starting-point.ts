import { type BodyOf, type RefChoice, workstreamOfRef } from '@rumo/contract';

/** Where work about a ref begins. It is `null` for a ref that cannot be built on, such as a tag. */
export function startingPointOf(
  about: RefChoice | null,
): Pick<BodyOf<'build'>, 'workstreamId' | 'baseBranch'> | null {
  if (about === null) return {};
  if (about.kind === 'branch') return { baseBranch: about.ref.replace(/^refs\/heads\//, '') };
  return about.kind === 'workstream' ? { workstreamId: workstreamOfRef(about.ref) } : null;
}
