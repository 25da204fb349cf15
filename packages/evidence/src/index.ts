export { findFlags } from './find-flags.ts';
export { pathMatcher } from './path-matcher.ts';
export { testFileMatcher } from './test-files.ts';
