/**
 * Secrets as people paste them, one on each line: `NAME=value` from a shell or an env file, `Name: value`
 * from a header, or a line of JSON. It is `null` when a line is none of these.
 */
export function readSecrets(text: string): Record<string, string> | null {
  const secrets: [name: string, value: string][] = [];
  for (const line of text.split('\n').map((each) => each.trim())) {
    if (/^(#.*|[{}]?)$/.test(line)) continue;
    const [, name, value = ''] = /^(?:export\s+)?"?([\w-]+)"?\s*[=:]\s*(.*)$/.exec(line) ?? [];
    if (name === undefined) return null;
    secrets.push([name, value.replace(/^(["'])(.*)\1,?$/, '$2')]);
  }
  return Object.fromEntries(secrets);
}
