import { count, format } from './format.ts';

const numbers = (all: number[]): string => format.list(all.toSorted((a, b) => a - b).map(String));
const suggestion = (command?: string | null): string =>
  command ? ` The repository suggests: ${command}` : '';

/** From an idea to a delivery. */
export const work = {
  promotion: {
    title: 'Continue as creative',
    explanation:
      'This opens a new creative session with a copy of the conversation. This one stays consultative, and nothing starts until you say so.',
    submit: 'Open creative session',
    cutAnswers: 'An answer that was cut short is copied as far as it got, and marked.',
    stillAnswering: 'The Consultant is still answering. Wait, or the copy will lack that answer.',
    copiedEarly: 'This was copied before its answer was finished.',
    copied: (name: string) => `${name} (copied)`,
  },
  questions: {
    badge: 'Has a question',
    title: 'Questions',
    ownWords: 'Or in your own words',
    hint: 'What you leave blank, the agent decides.',
    submit: 'Send answers',
    skipped: 'No answer',
  },
  plan: {
    named: (title: string) => `Plan: ${title}`,
    accepted: 'Accepted',
    notAccepted: 'Not accepted',
    brief: 'Brief',
    briefHint: 'Every dev agent reads it.',
    editBrief: 'Edit the brief',
    editTask: 'Edit task',
    moveUp: (title: string) => `Move up: ${title}`,
    moveDown: (title: string) => `Move down: ${title}`,
    drop: (title: string) => `Drop ${title}`,
    earlierEdits: {
      question:
        'You were editing the previous plan, and this one does not have your edits. Which do you want?',
      restore: 'Go back to my version',
      discard: 'Discard my edits',
    },
    closing: { question: 'Discard what you typed?', keep: 'Keep editing', discard: 'Discard' },
    undoEdits: 'Undo my edits',
    revise: 'Ask for another version',
    whatToChange: 'What should be different?',
    revision: (wish: string) => `Propose another version of the plan. ${wish}`.trim(),
    withEdits: 'Start from my edits:',
    start: 'Start building',
  },
  tasks: {
    title: 'Tasks',
    conversation: 'Conversation',
    sessionViews: 'Views of this session',
    taskViews: 'Views of this task',
    activity: 'Activity',
    changes: 'Changes',
    thisBoard: 'the Tasks tab',
    needYou: (amount: number) => `${amount} ${amount === 1 ? 'needs' : 'need'} you`,
    columns: {
      queued: 'Queued',
      working: 'Working',
      needsYou: 'Needs you',
      done: 'Done',
      cancelled: 'Cancelled or taken back',
    },
    statuses: {
      queued: 'Queued',
      working: 'Working',
      awaiting_approval: 'Needs approval',
      in_review: 'In review',
      merged: 'Merged',
      blocked: 'Blocked',
      cancelled: 'Cancelled',
    },
    stages: { agent: 'Working', check: 'Checking', merge: 'Merging' },
    after: (all: number[]) => `After ${numbers(all)}`,
    waitsFor: (all: number[]) =>
      `This starts by itself once ${all.length === 1 ? 'task' : 'tasks'} ${numbers(all)} ${all.length === 1 ? 'is' : 'are'} merged.`,
    waitsForPlace: 'This starts by itself when its turn comes.',
    details: 'Details',
    add: 'Add task',
    activate: 'Activate execution',
    stopAll: 'Stop all',
    resume: 'Resume stopped tasks',
    cancel: 'Cancel task',
    cancelled: 'This task is cancelled. What its agent wrote is kept, under Changes.',
    cancelling: (title: string) => ({
      title: `Cancel “${title}”?`,
      consequence:
        'Its agent stops, and tasks that depend on it are blocked. What it wrote is kept, and you can retry it.',
      confirm: 'Cancel task',
    }),
    breakerTripped:
      'Three tasks in a row were blocked, so no task starts. See whether they share a cause first.',
    resetBreaker: 'Let tasks start',
    empty: {
      title: 'No tasks yet',
      description: 'Agree a plan with the Criativo in the conversation, or add a task by hand.',
    },
    notActivated: {
      title: 'No tasks yet',
      description:
        'Agree a plan with the Criativo in the conversation. To add tasks by hand instead, activate execution here.',
    },
    elsewhere: {
      title: 'Tasks run in another session',
      description: 'A project has one execution session. A plan that you accept here lands there.',
    },
    missing: { title: 'No such task', description: 'Choose one under Tasks.' },
    fields: {
      title: 'Title',
      description: 'Description',
      descriptionHint: 'Its agent has not seen the conversation.',
      criteria: 'Acceptance criteria',
      criteriaHint: 'One a line.',
      dependsOn: 'Starts after',
    },
  },
  approvals: {
    title: 'Approval',
    causes: {
      network: 'The agent asks to run this with access to the network',
      mcp_tool: 'The agent asks to call this tool',
      agent_permission: 'The agent asks for permission to do this, with access to the network',
      no_sandbox: 'This would run without a sandbox, with all the rights of the server’s account',
    },
    getSandbox: (problem: string) =>
      `No sandbox works on the machine that runs this task, so every command asks. On Linux, install bubblewrap and let it create user namespaces, which Ubuntu 24.04 and containers forbid by default. It said: ${problem}`,
    projectCommand:
      'This is the project’s setup or check command, and it can run what the agent wrote. Denying it blocks the task.',
    approve: 'Approve',
    always: 'Always allow',
    deny: 'Deny',
    denyCallTitle: 'Deny this call',
    denyTitle: 'Deny this command',
    reason: 'Reason (optional)',
    reasonHint: 'The agent reads it.',
  },
  commands: {
    setup: 'Setup command',
    check: 'Check command',
    none: 'This project has no check, so tasks reach review untested.',
    noneForMember:
      'This project has no check, so tasks reach review untested. A maintainer can set one.',
    suggested: { setup: 'Suggested setup', check: 'Suggested check' },
    useSuggested: 'Use the suggestion',
    setYourself: 'Set it yourself',
    noOutput: 'No output.',
    states: {
      setup: {
        running: 'Setting up',
        passed: 'Set up',
        failed: 'Setup failed',
        cutShort: 'Setup cut short',
      },
      check: {
        running: 'Checking',
        passed: 'Check passed',
        failed: 'Check failed',
        cutShort: 'Check cut short',
      },
      base_check: {
        running: 'Checking the base',
        passed: 'The base passes',
        failed: 'The base fails too',
        cutShort: 'Check of the base cut short',
      },
    },
  },
  review: {
    conflicted: 'This task conflicted with other work:',
    conflictKept: {
      ours: 'is as this task had it, so the other change to it is undone.',
      theirs: 'is as the other work has it, so this task’s change to it is gone.',
      both: 'was edited to settle the conflict.',
      unresolved: 'is as git left it. Nobody has settled it.',
    },
    changedNothing: 'The agent changed nothing. Read what it said, then reply or cancel the task.',
    ready: 'This task is ready for review.',
    open: 'Review changes',
    summary: (files: number, commit?: string) =>
      `${count(files, 'file')}${commit ? ` at ${commit}` : ''}`,
    patch: 'Download patch',
    unchecked:
      'No check was run on this change. A maintainer can set one in the project’s settings.',
    submodules: (paths: string[]) =>
      `The agent and the check worked without these submodules: ${format.list(paths)}.`,
    filters: (names: string[]) =>
      `These git filters do not run in Rumo: ${format.list(names)}. Files that use them are read and committed as they are, so look at any that changed.`,
    empty: {
      yet: { title: 'No changes yet', description: 'They show here as the agent makes them.' },
      atEnd: {
        title: 'This task changes nothing',
        description: 'Read what its agent said under Activity.',
      },
    },
    statuses: { added: 'Added', deleted: 'Deleted', renamed: 'Renamed' },
    modes: {
      100644: 'Plain file',
      100755: 'Executable',
      120000: 'Symlink',
      160000: 'Submodule',
    } as Record<string, string>,
    omitted: {
      binary: 'This is a binary file.',
      too_large: 'This is too large to show. Download the patch to read it.',
      nothing: 'No lines changed.',
    },
    carriageReturn: 'CRLF',
    moreFiles: (amount: number) => `Show more files (${format.number(amount)} left)`,
    noNewline: '(no line break at the end)',
    commentOn: (line: number, kind: 'added' | 'removed' | 'kept') =>
      `Comment on ${kind === 'kept' ? '' : `${kind} `}line ${line}`,
    comment: (path: string, lines: string) => `Comment on ${path}:${lines}`,
    commentPlaceholder: 'What should change here?',
    removeComment: 'Remove comment',
    requestChanges: 'Request changes',
    whatToChange: 'What should change?',
    commentsGoAlong: (amount: number) =>
      amount === 0
        ? 'To comment on a line, click its number in the diff. For several, drag or Shift-click.'
        : `Optional: the agent also gets your ${count(amount, 'line comment')}.`,
    outdatedComments: 'Comments on lines that have changed since',
    unsentComments: 'Comments that you have not sent',
    mergingPastComments: (amount: number) => ({
      title: `Merge with ${count(amount, 'comment')} unsent?`,
      consequence:
        'The agent gets your comments only through “Request changes”, and cannot act on them after the merge.',
      confirm: 'Merge without sending',
    }),
    leavesUnsent: (amount: number) =>
      `You have ${count(amount, 'comment')} unsent, which the agent cannot act on after the merge.`,
    sendToAgent: 'Send to the agent',
    merge: 'Merge',
  },
  needs: {
    title: 'Needs you',
    approval: { title: 'The Criativo asks to call a tool', badge: 'Needs approval' },
    answers: { title: 'The Criativo has questions', badge: 'Questions' },
    plan: { title: 'A plan is ready to read', badge: 'Plan' },
    token: 'Token refused',
    delivery: 'Ready to deliver',
    breaker: { title: 'No task starts: three in a row were blocked', badge: 'Paused' },
  },
  work: {
    title: 'Tasks',
    setupHint: (suggested?: string | null) =>
      `Installs dependencies, with the network. Each new worktree gets a copy of the result.${suggestion(suggested)}`,
    checkHint: (suggested?: string | null) =>
      `Must pass before review. It reaches only the allowed hosts.${suggestion(suggested)}`,
    autoMerge: 'Merge without review when the check passes',
    caps: 'Caps',
    capsHint:
      'Work stops before the next model call. Blank is no cap. A step is one answer of a model; dollars count only where the connection has prices.',
    numbers: {
      maxParallelTasks: 'Tasks at once',
      commandTimeoutSeconds: 'Seconds for a command',
      maxTaskSteps: 'Steps for a task',
      maxTaskTokens: 'Tokens for a task',
      maxTaskCost: 'Dollars for a task',
      maxProjectSteps: 'Steps for the project',
      maxProjectTokens: 'Tokens for the project',
      maxProjectCost: 'Dollars for the project',
    },
    allowed: 'Commands that are always allowed',
    allowedHint: 'Agents run exactly these without asking.',
  },
};
