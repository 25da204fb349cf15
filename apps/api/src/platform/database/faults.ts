type Fault = 'row_vanished' | 'disk_full' | 'unreachable' | 'untrusted_certificate';

/** By SQLSTATE, by the code of Node, Prisma or better-auth, or by the words of `pg`, whose own errors have none. */
const signs: [Fault, RegExp][] = [
  // A row, or the row it belongs to, was deleted between the access check and the write.
  ['row_vanished', /^(23503|P2003|P2025)$/],
  ['disk_full', /^(53100|ENOSPC|EDQUOT)$/],
  [
    'untrusted_certificate',
    /^(\w*SELF_SIGNED_CERT\w*|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)_\w+|ERR_TLS_CERT_ALTNAME_INVALID)$/,
  ],
  ['unreachable', /^(08...|57P0[1-3]|53300)$/],
  ['unreachable', /^(ECONN\w+|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)$/],
  ['unreachable', /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|P2028)$/],
  ['unreachable', /^FAILED_TO_GET_SESSION$/],
  [
    'unreachable',
    /^(Connection terminated|Query read timeout|Client has encountered a connection error|timeout exceeded when trying to connect)/,
  ],
];

/** Prisma, its adapter and better-auth each wrap the driver's error in their own way. */
interface Wrapped {
  code?: unknown;
  originalCode?: unknown;
  kind?: unknown;
  message?: unknown;
  cause?: unknown;
  body?: unknown;
  meta?: { driverAdapterError?: unknown };
}

function cluesOf(error: unknown): string[] {
  if (typeof error !== 'object' || error === null) return [];
  const { code, originalCode, kind, message, cause, body, meta }: Wrapped = error;
  return [
    ...[code, originalCode, kind, message].filter((clue) => typeof clue === 'string'),
    ...[cause, body, meta?.driverAdapterError].flatMap(cluesOf),
  ];
}

/** What went wrong with storage, if that is what an error means. */
export function faultOf(error: unknown): Fault | undefined {
  const clues = cluesOf(error);
  return signs.find(([, sign]) => clues.some((clue) => sign.test(clue)))?.[0];
}
