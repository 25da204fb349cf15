/**
 * The command that puts a commit of a project in a person's own clone. It moves and makes no branch. The
 * address names a user, so that git asks only for the password, which is an API token.
 */
export function checkoutCommand(origin: string, projectId: string, commit: string): string {
  const url = new URL(`/api/projects/${projectId}/git`, origin);
  url.username = 'rumo';
  // A shell would read the brackets of an IPv6 address as a pattern.
  const address = url.host.startsWith('[') ? `"${url.href}"` : url.href;
  return `git fetch ${address} ${commit} && git switch --detach ${commit}`;
}
