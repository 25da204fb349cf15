import { isUtf8 } from 'node:buffer';
import { fstatSync } from 'node:fs';
import path from 'node:path';
import { limits } from '@rumo/contract';
import { CommandError } from '../exit-codes.ts';
import { showStatus, tell } from './output.ts';
import { plainLine, plainText } from './plain-text.ts';
import { isStdinIdle, patienceSeconds, readFile, readStdin } from './read-input.ts';

export interface Upload {
  name: string;
  bytes: Buffer<ArrayBuffer>;
}

export interface Message {
  text: string;
  files: Upload[];
}

/** A text that is longer than this is attached, as a long paste is in the web app. A task takes no more. */
const inlineCharacters = limits.descriptionCharacters;
const titleCharacters = 200;

/** A fence that no run of backticks in the text can close. */
function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${text.trimEnd()}\n${fence}`;
}

function withInput(typed: string, bytes: Upload['bytes']): Message {
  if (!isUtf8(bytes) || bytes.includes(0))
    return { text: typed, files: [{ name: 'stdin', bytes }] };
  const input = plainText(bytes.toString());
  if (input.trim() === '') return { text: typed, files: [] };
  const text = typed ? `${typed}\n\n${fenced(input)}` : input.trim();
  if (text.length <= inlineCharacters) return { text, files: [] };
  const [firstLine = ''] = input.trimStart().split('\n', 1);
  const opening = Array.from(plainLine(firstLine.slice(0, inlineCharacters))).slice(
    0,
    titleCharacters,
  );
  return {
    text: typed || `${opening.join('')}\n\nThe whole text is attached, as stdin.txt.`,
    files: [{ name: 'stdin.txt', bytes }],
  };
}

async function readPiped({
  isAskedFor,
  isNeeded,
}: Record<'isAskedFor' | 'isNeeded', boolean>): Promise<Upload['bytes']> {
  if (process.stdin.isTTY) return isAskedFor ? readStdin() : Buffer.alloc(0);
  showStatus('Reading standard input');
  if (!isAskedFor && !isNeeded && (await isStdinIdle())) {
    tell(
      `Standard input was silent for ${patienceSeconds} seconds, so it is left out. Add "-" to wait for it, or "< /dev/null" to skip it.`,
      'yellow',
    );
    return Buffer.alloc(0);
  }
  const bytes = await readStdin();
  showStatus(null);
  if (bytes.length === 0 && !isNeeded && fstatSync(0).isFIFO())
    tell('Standard input was empty.', 'yellow');
  return bytes;
}

/** Puts together the words of the command line, standard input and the named files. */
export async function readMessage(words: string[], named: string[] = []): Promise<Message> {
  const isAskedFor = words[0] === '-' || words.at(-1) === '-' || named.includes('-');
  const typed = words
    .filter((word, index) => word !== '-' || (index > 0 && index < words.length - 1))
    .join(' ')
    .trim();
  const files: Upload[] = [];
  for (const file of new Set(named.filter((each) => each !== '-')))
    files.push({ name: path.basename(file), bytes: await readFile(file) });

  const isNeeded = typed === '' && files.length === 0;
  const message = withInput(typed, await readPiped({ isAskedFor, isNeeded }));
  files.push(...message.files);
  if (files.length > limits.attachmentsPerMessage) {
    throw new CommandError(
      'usage',
      `A message takes at most ${limits.attachmentsPerMessage} files, and this one has ${files.length}.`,
    );
  }
  return { text: message.text, files };
}
