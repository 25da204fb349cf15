export const idempotencyKeyHeader = 'Idempotency-Key';
export const fencingTokenHeader = 'Fencing-Token';
export const requestIdHeader = 'X-Request-Id';

export const livePath = '/api/live';

/** The close code for a socket whose credential no longer works. */
export const signedOutCloseCode = 4401;

export function fillPath(path: string, fill: (name: string) => string): string {
  return path.replace(/:(\w+)/g, (_match, name: string) => fill(name));
}
