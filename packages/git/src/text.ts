import { isUtf8 } from 'node:buffer';
import { GitError } from './git-error.ts';

/** How a file's text is stored, so that it can be written back the same way. */
export type Encoding = 'utf-8' | 'utf-8 with mark' | 'utf-16le' | 'utf-16be' | 'unknown';

export interface TextFile {
  path: string;
  /** Without its byte order mark. */
  text: string;
  encoding: Encoding;
}

const mark = '\uFEFF';

/** Only what the bytes say of themselves. Nothing is guessed. */
function encodingOf(bytes: Buffer): Encoding {
  const start = bytes.toString('hex', 0, 3);
  if (isUtf8(bytes)) return start === 'efbbbf' ? 'utf-8 with mark' : 'utf-8';
  if (bytes.length % 2 === 0 && start.startsWith('fffe')) return 'utf-16le';
  return bytes.length % 2 === 0 && start.startsWith('feff') ? 'utf-16be' : 'unknown';
}

/** An unknown encoding is read as Latin-1, which has a character for every byte and so loses none. */
const decoders: Record<Encoding, (bytes: Buffer) => string> = {
  'utf-8': (bytes) => bytes.toString(),
  'utf-8 with mark': (bytes) => bytes.toString().slice(1),
  'utf-16le': (bytes) => bytes.toString('utf16le').slice(1),
  'utf-16be': (bytes) => Buffer.from(bytes).swap16().toString('utf16le').slice(1),
  unknown: (bytes) => bytes.toString('latin1'),
};

const encoders: Record<Encoding, (text: string) => Buffer> = {
  'utf-8': (text) => Buffer.from(text),
  'utf-8 with mark': (text) => Buffer.from(mark + text),
  'utf-16le': (text) => Buffer.from(mark + text, 'utf16le'),
  'utf-16be': (text) => Buffer.from(mark + text, 'utf16le').swap16(),
  unknown: (text) => Buffer.from(text, 'latin1'),
};

export const lfsPointerStart = 'version https://git-lfs.github.com/spec/';

export function unreadable(path: string, why: string): GitError {
  return new GitError('unreadable', `${path} ${why}.`);
}

export function tooLarge(path: string, size: number, maxBytes: number): GitError {
  return unreadable(path, `has ${size} bytes, and the most that can be read is ${maxBytes}`);
}

/** Throws if the bytes are no text. */
export function decodeText(path: string, bytes: Buffer): TextFile {
  const encoding = encodingOf(bytes);
  const text = decoders[encoding](bytes);
  if (text.includes('\0')) throw unreadable(path, 'is a binary file');
  if (text.startsWith(lfsPointerStart))
    throw unreadable(path, 'is stored in Git LFS, and only its pointer is in the repository');
  return { path, text, encoding };
}

export function encodeText(text: string, encoding: Encoding): Buffer {
  return encoders[encoding](text);
}
