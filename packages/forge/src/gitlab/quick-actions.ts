/**
 * GitLab runs a line such as `/merge` in a description, with the token's rights, and agents write
 * part of that text. Only the actions that templates use to sort a request are left to run.
 */
const action = String.raw`/(?!(?:labels?|assign|assign_reviewer|reviewer|milestone|cc)\s)[a-z_]+(?:\s|$)`;

/** Markdown shows the escaped slash as a plain one. */
export function escapeQuickActions(text: string): string {
  // GitLab drops every carriage return before it looks for actions.
  return text.replaceAll('\r', '').replace(new RegExp(`^(?=${action})`, 'gim'), '\\');
}

export function unescapeQuickActions(text: string): string {
  return text.replace(new RegExp(String.raw`^\\(?=${action})`, 'gim'), '');
}
