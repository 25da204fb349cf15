export { branchForTitle, branchPrefix, isBranchFree, isBranchName } from './branch-names.ts';
export {
  branchTip,
  defaultBranch,
  findCommit,
  findNamedCommit,
  listBranches,
  listTags,
} from './branches.ts';
export { isCheckout } from './checkout-state.ts';
export { clonePath, type CloneProgress, clonesPath, cloneSource } from './clone.ts';
export { commitSmallChanges } from './commit-small-changes.ts';
export { commitWorktree, type Saved, withUnsavedFiles } from './commit-worktree.ts';
export {
  addTrailers,
  type Author,
  type Change,
  type Commit,
  commitTree,
  haveSameFiles,
  isAncestor,
  isSameCommit,
  listChangedPaths,
  listCommits,
} from './commits.ts';
export { findConflictMarkers, judgeConflicts } from './conflicts.ts';
export { copyWork, haveSameWork } from './copy-work.ts';
export { createRepository } from './create-repository.ts';
export { describeFiles, emptyTree, treeOf } from './describe-files.ts';
export { type ChangedLine, type ChangedLines, readChangedLines } from './changed-lines.ts';
export { diffFiles, listChanges, streamPatch } from './diff.ts';
export { fetchRef } from './fetch-ref.ts';
export { latestTip } from './fetch-tip.ts';
export { findParting } from './find-parting.ts';
export { findLastDelivered } from './find-taken.ts';
export { folderIdOf } from './folder-id.ts';
export { GitError } from './git-error.ts';
export { readBlame, readDiff, readLog, showCommit, snapshotAt } from './history.ts';
export { keepLineEnds, withoutCarriageReturns } from './line-ends.ts';
export { commitOnlyPaths, commitTextFile } from './write-files.ts';
export { listSizes, streamBlob } from './blobs.ts';
export { type BaseMerge, commitResolvedBase, mergeBaseBranch } from './merge-base-branch.ts';
export { mergeChange } from './merge-change.ts';
export { commitWithPushed, isRewritten, joinToBranch, mergePushed } from './merge-pushed.ts';
export { findMissingContent } from './missing-content.ts';
export { type Outline, packObjects, readOutline, rebuildClone } from './pack.ts';
export { pushBranch } from './push.ts';
export {
  listUntouchedPreviews,
  previewFolderOf,
  previewSocketOf,
  touchPreviewFolder,
} from './preview-folders.ts';
export { completePath, readFile } from './read-file.ts';
export { askSource, canRead, mirroredRefs, refreshClone } from './refresh.ts';
export {
  hasTaskBranches,
  integrationRef,
  readLooseRef,
  setRef,
  swapRef,
  taskRef,
  workstreamRef,
} from './refs.ts';
export {
  findUnsearchable,
  type Match,
  type Search,
  searchFiles,
  type SearchResult,
  searchWorktree,
} from './search.ts';
export {
  listFiles,
  oncePerCommit,
  repositoryPath,
  type Snapshot,
  type TreeEntry,
} from './snapshot.ts';
export { isPathSource, locateSource, parseSource, type Source } from './source.ts';
export { takeBack, type TakenBack } from './take-back.ts';
export {
  decodeText,
  encodeText,
  type Encoding,
  type TextFile,
  tooLarge,
  unreadable,
} from './text.ts';
export { commitUncommittedWork } from './uncommitted-work.ts';
export { advertiseForPush, advertiseRefs, receiveObjects, uploadPack } from './smart-http.ts';
export { fetchFromServer, openCache, pushToServer, type ServerRemote } from './server-remote.ts';
export { compareUrl, webAddressOf } from './web-address.ts';
export {
  codingAgentHome,
  eraseTask,
  logPath,
  logsPath,
  readyMark,
  removeFolder,
  removeProjectFiles,
  removeWorkFolder,
  removeWorktrees,
  setupsPath,
  type WorkFolder,
  workFolderOf,
  workPath,
} from './work-folder.ts';
export {
  addWorktree,
  checkOut,
  excludesFile,
  excludeUntracked,
  leaveOut,
  listWorktree,
} from './worktree.ts';
export { showChangeAsUncommitted } from './worktree-view.ts';
