import { format } from './format.ts';

/** The top of the review page, and the settings behind it. */
export const evidence = {
  title: 'What Rumo found',
  onCommit: (commit: string) => `on commit ${commit}`,
  asked: 'What was asked',
  criteria: 'Acceptance criteria',
  account: 'The agent’s account',
  accountIsWord: 'Its own word, not checked',
  accountIsOlder: 'Its own word, from before a person changed the files',
  showAll: 'Show all',
  showLess: 'Show less',
  andMore: (amount: number) => `and ${format.number(amount)} more`,
  check: {
    passes: 'The project’s check passes with the change.',
    fails: 'The project’s check fails with the change.',
    running: 'The project’s check is running.',
    notYet: 'The project’s check has not run on these files.',
  },
  tests: {
    fail_without_change: {
      says: 'The changed tests fail without the change.',
      means:
        'The check fails with only them applied, so they depend on it. That does not show that they test the right thing.',
    },
    pass_without_change: {
      says: 'The changed tests pass without the change too.',
      means: 'So they do not show that it does anything.',
    },
    only_tests: { says: 'Only tests have changed.', means: '' },
    none: { says: 'No test file was added or edited.', means: '' },
    pending: { says: 'Rumo has yet to try the changed tests without the change.', means: '' },
    unknown: { says: 'It is not known whether the changed tests depend on the change.', means: '' },
  },
  unknownBecause: {
    no_check: 'The project has no check to run them with.',
    base_fails:
      'The check fails without any of this change, so one more failure would show nothing.',
    timed_out: 'Without the change, the check did not end in time.',
    no_sandbox: 'Rumo tries them only in a sandbox, and the machine that ran the task has none.',
    not_run: 'Rumo tries them each time that the check passes.',
  },
  outputWith: 'Output with the change',
  outputWithout: 'Output without the change',
  noFlags: 'Nothing is flagged.',
  flags: {
    secret: 'This looks like a secret.',
    test_skipped: 'A test is skipped, so the check no longer runs it.',
    test_removed: 'A test is removed.',
    check_changed: 'The check itself, or CI, is changed.',
    dependency_changed: 'A dependency is changed.',
    large_file: 'A file is large.',
  },
  heldByFlag: 'In this project, a flag keeps a task from being merged without review.',
  askReviewer: 'Ask the Reviewer',
  reviewing: 'The Reviewer is reading the change',
  reviewUnfinished: 'The Reviewer ended without giving its verdicts.',
  verdictsBy: (model: string) =>
    `These are the Reviewer’s opinions (${model}). Rumo has checked only that the lines exist.`,
  verdicts: { met: 'Met:', not_met: 'Not met:', unclear: 'Unclear:' },
  findings: 'The Reviewer’s findings',
  addComment: 'Add as a comment',
  commentAdded: 'Added as a comment',
  settings: {
    autoMergeHint:
      'A test that proves nothing, as it passes without the change too, does not hold the merge.',
    holdOnFlags: 'But not when the change has a flag',
    autoReview:
      'Have the Reviewer judge every task. A merge without review then needs every criterion met',
    testFiles: 'Files that are tests',
    testFilesHint:
      'One name or glob a line. With none, Rumo follows the usual conventions of JavaScript, Python, Go, Rust, Java and Ruby.',
  },
};
