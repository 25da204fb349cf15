/** What a suggestion is made from. */
export interface Repository {
  files: Set<string>;
  /** Gives '' for a file that is not there, or is no text. */
  read: (path: string) => Promise<string>;
}

/** A file that does not parse suggests as little as an empty one. */
export function parseOrEmpty(parse: (text: string) => unknown, text: string): unknown {
  try {
    return parse(text);
  } catch {
    return {};
  }
}
