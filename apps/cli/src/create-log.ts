import { type Level, type Logger, pino } from 'pino';

/** Only these: libraries hang whole requests, rows and connections on their errors, keys and all. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { type, message, stack, code } = pino.stdSerializers.err(error);
  return { type, message, stack, code: code as unknown };
}

/** JSON lines on stderr. In a terminal, a line for each request would bury what Rumo has to say. */
export function createLog(level: Level = process.stderr.isTTY ? 'warn' : 'info'): Logger {
  // A log that cannot be written, as on a full disk, is no reason to stop serving.
  process.stderr.on('error', () => {});
  return pino({ level, serializers: { err: describeError } }, process.stderr);
}
