/* oxlint-disable no-control-regex -- Control characters are what this file removes. */

const controls = new RegExp(
  [
    /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]?/,
    // A title or a link. One that is never closed takes only its own line with it.
    /\x1b[\]PX^_][^\x07\x1b\n]*/,
    /\x1b[ -/]*[0-~]?/,
    /[\x00-\x08\x0b-\x1f\x7f-\x9f]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/**
 * Removes all that a terminal would obey, but for line feeds and tabs. Unlike Node's own function, it also
 * removes a sequence that is cut short, so the result for a growing text only ever grows.
 */
export function plainText(text: string): string {
  return text.replace(controls, '');
}

export function plainLine(text: string): string {
  return plainText(text).replace(/\s+/g, ' ').trim();
}
