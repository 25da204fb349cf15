import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';
import { RumoError } from '../errors.ts';

/**
 * Takes any type that a script may send, even a form's. A form on another site is stopped by its
 * `Origin`, which a browser sends with every POST.
 */
export async function readUpload(
  request: Request,
  response: Response,
  limit: number,
): Promise<Buffer> {
  const tooLarge = new RumoError(
    'file_too_large',
    `The file is over ${limit / 1024 / 1024} MB. Send a smaller one, or only the part that matters.`,
  );
  // The parser would refuse it too, but only once all of it has arrived.
  if (Number(request.get('Content-Length')) > limit) throw tooLarge;
  if (request.is('multipart')) {
    throw new RumoError(
      'unsupported_media_type',
      "Send the file's bytes as the body, not in a form. With curl, that is --data-binary @FILE.",
    );
  }
  const parse = promisify(express.raw({ type: () => true, limit }));
  await parse(request, response).catch((error: unknown) => {
    throw error instanceof Error && error.name === 'PayloadTooLargeError' ? tooLarge : error;
  });
  return Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
}
