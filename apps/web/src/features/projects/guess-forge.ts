import type { ForgeType } from '@rumo/contract';

/** The host of a URL, or of an SSH address such as `git@host:path`. A folder has none. */
export function hostOf(source: string): string | undefined {
  const address =
    /^(?:https?|ssh|git):\/\/(?:[^/]*@)?([^/]+)|^(?:[^/@]+@)?([^/\\:]{2,}):(?!\/\/)/i.exec(source);
  return (address?.[1] ?? address?.[2])?.toLowerCase();
}

/** Most hosts of GitHub and GitLab say so in their names, and few of Gitea or Forgejo do. */
export function guessForge(source: string): ForgeType {
  const host = hostOf(source) ?? '';
  if (/github|(^|\.)ghe\./.test(host)) return 'github';
  return host.includes('gitlab') ? 'gitlab' : 'gitea';
}
