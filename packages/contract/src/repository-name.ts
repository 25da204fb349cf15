/** The address of a page about a repository, copied from a browser. A local path has no such ending to drop. */
const pageAddress =
  /^([^/]*https?:\/\/[^/]+|[^/:~]+\.[\w-]+)((?:\/[^/]+){2,}?)(?:\/-)?\/(?:tree|blob)\/.+/i;

function namesIn(source: string): string[] {
  return source
    .replace(pageAddress, '$1$2')
    .replace(/\\([ ()&])/g, '$1')
    .split(/[/:"'“”‘’]/)
    .map((part) => part.trim().replace(/\.git$/, ''))
    .filter(Boolean);
}

/** The last part of a path or URL, which is what the repository is usually called. */
export function repositoryName(source: string): string {
  return namesIn(source).at(-1) ?? '';
}

/** Whether a path, as it was typed, goes on past the repository at `root`. The folder may have the repository's own name. */
export function isSubfolder(typed: string, root: string): boolean {
  const name = repositoryName(root);
  const timesNamed = (path: string): number => namesIn(path).filter((each) => each === name).length;
  return (
    root.startsWith('/') && (repositoryName(typed) !== name || timesNamed(typed) > timesNamed(root))
  );
}
