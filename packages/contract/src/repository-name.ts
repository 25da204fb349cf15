/** The last part of a path or URL, which is what the repository is usually called. */
export function repositoryName(source: string): string {
  const parts = source.replace(/\/(-\/)?(tree|blob)\/.*/, '').split(/[/:"']/);
  return parts.map((part) => part.trim().replace(/\.git$/, '')).findLast(Boolean) ?? '';
}
