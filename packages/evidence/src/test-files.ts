import picomatch from 'picomatch';
import { pathMatcher } from './path-matcher.ts';

/** What is in a folder of tests counts too, since a test needs its helpers, fixtures and snapshots. */
const conventions = [
  '**/{test,tests,spec,e2e,__tests__,__mocks__,__snapshots__,testdata}/**',
  // JavaScript
  '**/*.{test,spec,cy,test-d}.{js,jsx,mjs,cjs,ts,tsx,mts,cts}',
  '**/{test,tests}.{js,mjs,cjs,ts}',
  // Python
  '**/{test_*,*_test,tests,conftest}.py',
  // Go, Rust and Ruby
  '**/*_test.{go,rs,rb}',
  '**/tests.rs',
  '**/{*_spec,test_*}.rb',
  // Java
  '**/*{Test,Tests,IT}.{java,kt}',
];

/** A script that is named for running the tests is not one of them, and nor is Java's main code. */
const exceptions = ['**/{scripts,bin,tools}/{test,tests}.*', '**/src/main/**'];

/** Tells which paths are tests: those that `globs` name or, with none, those that the usual conventions do. */
export function testFileMatcher(globs: string[]): (path: string) => boolean {
  if (globs.length > 0) return pathMatcher(globs);
  const matches = picomatch(conventions, { dot: true, ignore: exceptions });
  return (path) => matches(path);
}
