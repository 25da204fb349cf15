export { branchTip, defaultBranch, findCommit, listBranches } from './branches.ts';
export { clonePath, type CloneProgress, cloneSource } from './clone.ts';
export { refreshClone } from './refresh.ts';
export { createRepository } from './create-repository.ts';
export { GitError } from './git-error.ts';
export { readFile } from './read-file.ts';
export { searchFiles } from './search.ts';
export { listFiles, readLog, type Snapshot } from './snapshot.ts';
export { isPathSource, locateSource, parseSource, type Source } from './source.ts';
