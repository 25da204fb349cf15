import type { ProblemCode } from '@rumo/contract';

const codes: ProblemCode[] = [
  'repository_unavailable',
  'file_unreadable',
  'revert_conflict',
  'push_refused',
  'forge_token_refused',
  'forge_refused',
  'forge_rate_limited',
  'forge_unavailable',
  'oidc_unavailable',
];

/** Whether a problem's detail holds what no translation can, such as the words of git or of a forge. */
export function hasOwnDetail(code: ProblemCode): boolean {
  return codes.includes(code);
}
