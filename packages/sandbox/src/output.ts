import { createWriteStream, mkdirSync, type WriteStream } from 'node:fs';
import path from 'node:path';
import { finished } from 'node:stream/promises';
import { stripVTControlCharacters } from 'node:util';
import { toStorable } from '@rumo/contract';

const keptHead = 4000;
const keptTail = 14_000;

/** A colour code that the end of a piece of output has cut in two. */
// oxlint-disable-next-line no-control-regex
const unfinishedCode = /\u001B(\[[\d;?]{0,40})?$/;

/** The start and the end of a text that may be too long to keep. */
class Excerpt {
  #head = '';
  #tail = '';
  #length = 0;

  add(text: string): void {
    const room = keptHead - this.#head.length;
    this.#head += text.slice(0, room);
    this.#tail = (this.#tail + text.slice(room)).slice(-keptTail);
    this.#length += text.length;
  }

  toString(): string {
    const leftOut = this.#length - this.#head.length - this.#tail.length;
    const gap = leftOut > 0 ? `\n[${leftOut} characters left out.]\n` : '';
    return toStorable(this.#head + gap + this.#tail);
  }
}

/** What one command prints, without its colour codes. */
export class Output {
  readonly #whole = new Excerpt();
  #unread = new Excerpt();
  #heldBack = '';
  readonly #log: WriteStream | undefined;

  constructor(logFile?: string) {
    if (logFile === undefined) return;
    mkdirSync(path.dirname(logFile), { recursive: true });
    // A failure to write is thrown by `finish`.
    this.#log = createWriteStream(logFile).on('error', () => {});
  }

  add(printed: string): void {
    const joined = this.#heldBack + printed;
    this.#heldBack = unfinishedCode.exec(joined)?.[0] ?? '';
    const text = stripVTControlCharacters(joined.slice(0, joined.length - this.#heldBack.length));
    this.#whole.add(text);
    this.#unread.add(text);
    if (this.#log?.writable) this.#log.write(text);
  }

  takeUnread(): string {
    const text = this.#unread.toString();
    this.#unread = new Excerpt();
    return text;
  }

  async finish(): Promise<string> {
    const text = this.#whole.toString();
    if (this.#log) await finished(this.#log.end());
    return text;
  }
}
