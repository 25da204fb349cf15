import { decodeText, GitError } from '@rumo/git';
import { RumoError } from '../platform/errors.ts';

/** How each kind of file begins, read as Latin-1. */
const signatures = {
  'image/png': /^\x89PNG\r\n/,
  'image/jpeg': /^\xFF\xD8\xFF/,
  'image/gif': /^GIF8[79]a/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'application/pdf': /^(\xEF\xBB\xBF)?\s*%PDF-\d/,
};

/** Text has next to none of these. Tabs, line ends, a terminal's colours and its bell are not among them. */
const isControl = (code: number): boolean => code < 7 || (code > 13 && code < 27);

function isText(bytes: Buffer): boolean {
  try {
    const start = Buffer.from(decodeText('', bytes).text.slice(0, 8192));
    return start.filter(isControl).length <= start.length / 50;
  } catch (error) {
    if (error instanceof GitError) return false;
    throw error;
  }
}

/** What the bytes show a file to be, whatever it is called. HTML and SVG are text. */
export function mediaTypeOf(name: string, bytes: Buffer): string {
  if (bytes.length === 0) throw new RumoError('file_empty', `${name} is empty.`);
  const start = bytes.toString('latin1', 0, 32);
  const [type] = Object.entries(signatures).find(([, each]) => each.test(start)) ?? [];
  if (type) return type;
  if (isText(bytes)) return 'text/plain';
  throw new RumoError(
    'file_unsupported',
    `${name} is not a picture (PNG, JPEG, GIF or WebP), a PDF or text. Save it as one of those.`,
  );
}
