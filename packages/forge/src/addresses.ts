import type { Forge, ForgeType } from '@rumo/contract';

const apiPaths = { github: '/api/v3', gitlab: '/api/v4', gitea: '/api/v1' } as const;

/** These have their API on a host of its own. GitHub Enterprise Server has it under a path. */
const hostedGitHub = /^(?:www\.|api\.)?(github\.com|[^.]+\.ghe\.com)$/;

function parseWebUrl(text: string, base?: string): URL | null {
  const url = URL.canParse(text, base) ? new URL(text, base) : null;
  return url && ['http:', 'https:'].includes(url.protocol) ? url : null;
}

function apiUrlAt(type: ForgeType, address: URL, homePath: string): string {
  const hosted = type === 'github' && hostedGitHub.exec(address.hostname);
  return hosted ? `https://api.${hosted[1]}` : `${address.origin}${homePath}${apiPaths[type]}`;
}

/** The address of the forge's home page, with no slash at its end. */
export function homeOf({ type, apiUrl }: Forge): string {
  const hosted = type === 'github' && hostedGitHub.exec(new URL(apiUrl).hostname);
  return hosted ? `https://${hosted[1]}` : apiUrl.replace(/\/api\/v\d$/, '');
}

/** Where the API is and what the repository is called, given the repository's page or clone URL. */
export function locateForge(type: ForgeType, webAddress: URL): Omit<Forge, 'type'> {
  const [path = ''] = webAddress.pathname.split('/-/');
  const parts = path
    .replace(/(\.git)?\/*$/, '')
    .split('/')
    .slice(1);
  // Only Gitea's sub-path can be told from the name, since GitLab's groups nest to any depth.
  const subPath = type === 'gitea' ? parts.splice(0, parts.length - 2) : [];
  return {
    apiUrl: apiUrlAt(type, webAddress, subPath.map((part) => `/${part}`).join('')),
    repository: (type === 'github' ? parts.slice(0, 2) : parts).join('/'),
  };
}

/** Takes the address of a forge's API or of its home page. Gives `null` if the text is neither. */
export function normalizeApiUrl(type: ForgeType, text: string): string | null {
  const typed = text.trim();
  const address = parseWebUrl(typed.includes('://') ? typed : `https://${typed}`);
  if (!address || address.username || address.password) return null;
  return apiUrlAt(type, address, address.pathname.replace(/(\/api(\/v\d)?)?\/*$/, ''));
}

/** `pattern` finds a repository's address and a number in a page's. */
function numberOnPage(repositoryPage: string, pattern: RegExp, url: string): number | null {
  const address = parseWebUrl(url);
  if (!address) return null;
  const [, repository, number] =
    pattern.exec(`${address.origin}${address.pathname}`.toLowerCase()) ?? [];
  return repository === repositoryPage.toLowerCase() ? Number(number) : null;
}

/** The issue's number, if this is the page of an issue of this very repository. */
export function issueNumberOf(forge: Forge, url: string): number | null {
  const pattern = /^(.+?)(?:\/-)?\/(?:issues|work_items)\/([1-9]\d{0,9})\/?$/;
  return numberOnPage(`${homeOf(forge)}/${forge.repository}`, pattern, url);
}

/** The same for any tab of a pull request, such as its files. */
export function pullRequestNumberOf(repositoryPage: URL, url: string): number | null {
  const pattern = /^(.+?)(?:\/-)?\/(?:pulls?|merge_requests)\/([1-9]\d{0,8})(?:\/|$)/;
  return numberOnPage(repositoryPage.href, pattern, url);
}

/** A link that is safe to show. Whoever sets a status chooses its link, and Gitea's own have no host. */
export function webLink(forge: Forge, link: string | null | undefined): string | null {
  return link ? (parseWebUrl(link, homeOf(forge))?.href ?? null) : null;
}
