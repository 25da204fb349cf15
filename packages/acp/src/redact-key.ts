/** Call it before any cut, which could leave a part of the key that no longer matches. */
export function redactKey(text: string, key: string): string {
  return key ? text.replaceAll(key, '[key]') : text;
}
