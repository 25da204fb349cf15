import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Logger } from 'pino';
import { toProblem } from './to-problem.ts';

/** Answers a request to open a WebSocket with the status of an error, and hangs up. */
export function refuseUpgrade(stream: Duplex, error: unknown, log: Logger): void {
  const { status } = toProblem(error, log);
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
    stream.destroy(),
  );
}
