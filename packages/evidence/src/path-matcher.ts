import picomatch from 'picomatch';

/** Tells which paths are named by the globs of a project's setting. A folder's name stands for all that is in it. */
export function pathMatcher(globs: string[]): (path: string) => boolean {
  const withContents = globs.flatMap((glob) => [glob, `${glob.replace(/\/$/, '')}/**`]);
  const matches = picomatch(withContents, { dot: true, nonegate: true });
  return (path) => matches(path);
}
