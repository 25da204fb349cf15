export { findFlags } from './find-flags.ts';
export { testFileMatcher } from './test-files.ts';
