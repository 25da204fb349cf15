import type { PermissionOption } from '@agentclientprotocol/sdk';

/**
 * The option that says yes or no for this one request. Where an agent offers only "always", that is
 * taken for a yes; a no is never made lasting, since the person may well allow the next.
 */
export function chooseOption(
  options: PermissionOption[],
  isAllowed: boolean,
): PermissionOption | undefined {
  const ofKind = (kind: PermissionOption['kind']) => options.find((each) => each.kind === kind);
  return isAllowed ? (ofKind('allow_once') ?? ofKind('allow_always')) : ofKind('reject_once');
}
