export { branchTip, defaultBranch, listBranches } from './branches.ts';
export { clonePath, type CloneProgress, cloneSource, refreshClone } from './clone.ts';
export { createRepository } from './create-repository.ts';
export { GitError } from './git-error.ts';
export { readFile } from './read-file.ts';
export { searchFiles } from './search.ts';
export { listFiles, readLog, type Snapshot } from './snapshot.ts';
export { isPathSource, locateSource, parseSource, type Source } from './source.ts';
