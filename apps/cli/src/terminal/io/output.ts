import { styleText } from 'node:util';
import { plainLine, plainText } from './plain-text.ts';

type Style = 'dim' | 'red' | 'yellow' | 'green' | 'cyan';

const { stdout, stderr, env } = process;
const frames = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const frameMs = 100;
const eraseLine = '\r\x1b[K';
let spinner: NodeJS.Timeout | undefined;
/** The screen's last line holds the start of a result, which nothing else may write over. */
let isLineOpen = false;

function isScreen(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && env.TERM !== 'dumb';
}

export function paint(style: Style, text: string, stream: NodeJS.WriteStream = stdout): string {
  if (!isScreen(stream) || env.NO_COLOR) return text;
  return styleText(style, text, { validateStream: false });
}

/** Shows what is going on in one passing line, in a terminal only. Any other output removes it. */
export function showStatus(status: string | null): void {
  if (spinner) stderr.write(eraseLine);
  clearInterval(spinner);
  spinner = undefined;
  if (status === null || isLineOpen || !isScreen(stderr)) return;

  function draw(text: string): void {
    const frame = frames[Math.floor(Date.now() / frameMs) % frames.length];
    // Wrapping is off while it is written, since only one row can be erased.
    stderr.write(`${eraseLine}\x1b[?7l${paint('dim', `${frame} ${text}`, stderr)}\x1b[?7h`);
  }
  const line = plainLine(status);
  draw(line);
  spinner = setInterval(draw, frameMs, line).unref();
}

/** Writes a result, to stdout. The caller has made it plain. */
export function print(text: string): void {
  if (text === '') return;
  showStatus(null);
  stdout.write(text);
  isLineOpen = stdout.isTTY && !text.endsWith('\n');
}

export function printJson(value: unknown): void {
  // JSON leaves these control characters as they are.
  const escaped = JSON.stringify(value, null, 2).replace(
    /[\x7f-\x9f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
  print(`${escaped}\n`);
}

/** Writes a line that is no part of the result, to stderr. */
export function tell(message: string, style?: Style): void {
  showStatus(null);
  const text = plainText(message);
  stderr.write(
    `${isLineOpen && stderr.isTTY ? '\n' : ''}${style ? paint(style, text, stderr) : text}\n`,
  );
  isLineOpen = false;
}
