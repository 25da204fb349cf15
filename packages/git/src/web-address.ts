/** An SSH host may be an alias from the account's configuration, such as `github.com-work`, which no browser can open. */
function originOfSshHost(host: string): string | null {
  const publicForge = /(?:^|\.)(git(?:hub|lab)\.com)(?:$|[-_])/.exec(host)?.[1];
  if (publicForge) return `https://${publicForge}`;
  return /\.[a-z]+$/.test(host) ? `https://${host}` : null;
}

/** The page of a repository, given the URL that it is cloned from. */
export function webAddressOf(location: string): URL | null {
  const url = URL.parse(
    location.includes('://') ? location : `ssh://${location.replace(':', '/')}`,
  );
  if (!url) return null;
  const origin = url.protocol.startsWith('http') ? url.origin : originOfSshHost(url.hostname);
  return origin ? URL.parse(origin + url.pathname.replace(/(\.git)?\/*$/, '')) : null;
}

/** The page that opens a pull or merge request, for a source on GitHub or GitLab. */
export function compareUrl(
  location: string,
  { base, branch }: { base: string; branch: string },
): string | null {
  const url = webAddressOf(location);
  if (!url) return null;
  const project = url.href;
  const range = [base, branch]
    .map((name) => encodeURIComponent(name).replaceAll('%2F', '/'))
    .join('...');
  if (/(^|\.)github\./.test(url.hostname)) return `${project}/compare/${range}?expand=1`;
  return /(^|\.)gitlab\./.test(url.hostname) ? `${project}/-/compare/${range}` : null;
}
