import { limits } from '@rumo/contract';
import { count, format } from './format.ts';

export const sessions = {
  kinds: {
    consultiva: {
      title: 'Consultative',
      description:
        'Chat with the Consultant about the code. It reads and answers, and cannot change anything.',
    },
    criativa: {
      title: 'Creative',
      description:
        'Go from an idea to a plan, to dev agents, to a reviewed branch. Only this kind can produce work.',
    },
  },
  agents: {
    consultant: 'Consultant',
    criativo: 'Criativo',
    dev: 'Dev agent',
    reviewer: 'Reviewer',
  },
  chooser: {
    title: 'New session',
    kind: 'Kind of session',
    permanent: 'The kind is permanent: it cannot be changed once the session is open.',
    project: 'Project',
    name: 'Name (optional)',
    nameHint: 'You can rename it at any time.',
    submit: 'Open session',
  },
  sessions: {
    empty: {
      all: {
        title: 'No sessions',
        description: 'Choose “New session” to ask about the code or to develop an idea.',
      },
      consultiva: {
        title: 'No consultative sessions',
        description: 'Choose “New session” to ask about the code, with no risk of changing it.',
      },
      criativa: {
        title: 'No creative sessions',
        description: 'Choose “New session” to develop an idea with the Criativo.',
      },
    },
    more: 'Show more sessions',
    noMessages: 'No messages yet',
    openedWithProject: 'Opened with the project, for your first idea',
    taskCount: (amount: number) => count(amount, 'task'),
    working: 'Working',
    closed: 'Closed',
    name: 'Session name',
    addName: 'Add a name',
    rename: (shown: string) => `Rename session: ${shown}`,
    nameTooLong: `A name has at most ${limits.nameGraphemes} characters.`,
    renameFailed: (reason: string) => `The name was not changed. ${reason}`,
    copyLink: (hashtag: string) => `Copy link to ${hashtag}`,
    linkFeedback: {
      copied: 'Link copied',
      failed: 'The browser would not copy. Use the address bar.',
    },
    close: 'Close session',
    closingWithTasks: {
      title: 'Cancel the unfinished tasks?',
      consequence:
        'Closing this session cancels them. What their agents wrote is kept, and they can be retried once it is reopened.',
      confirm: 'Cancel tasks and close',
    },
    wasClosed: (label: string) => `Closed ${label}`,
    undo: 'Undo',
    moreActions: 'More actions',
    pin: 'Pin session',
    unpin: 'Unpin session',
    exportAs: { markdown: 'Export as Markdown', json: 'Export as JSON' },
    reopen: 'Reopen session',
    delete: 'Delete session',
    deleting: (label: string) => ({
      title: `Delete ${label}?`,
      consequence:
        'Its messages and events are erased for good, and the work of any task that was not merged is discarded.',
      confirm: 'Delete session',
    }),
  },
  conversation: {
    transcript: 'Transcript',
    empty: {
      consultiva: {
        title: 'Ask about the code',
        description:
          'The Consultant reads the branch, commit or pull request that you choose below, and cites the lines it relies on. Nothing in this session can change your repository.',
      },
      criativa: {
        title: 'What would you like to build?',
        description:
          'Describe your idea below and start ideation. The Criativo reads the code and proposes a plan for dev agents to build. For a small change, “Build it now” skips the plan.',
      },
    },
    deeds: {
      'message.sent': (name: string) => name,
      'ideation.started': (name: string) => `${name} started ideation`,
      'turn.retried': (name: string) => `${name} asked again`,
      'note.added': (name: string) => `${name} added a note`,
      'execution.activated': (name: string) => `${name} activated execution`,
      'session.closed': (name: string) => `${name} closed the session`,
      'session.reopened': (name: string) => `${name} reopened the session`,
      'session.promoted': (name: string) => `${name} continued this as the creative session`,
      'history.forked': (name: string) => `${name} forked this from`,
      'promotion.received': (name: string) => `${name} copied the conversation from`,
      'questions.answered': (name: string) => `${name} answered`,
      'plan.accepted': (name: string) => `${name} started building. The tasks are in`,
      'plan.received': (name: string) => `${name} added the tasks of a plan from`,
      'execution.delivered': (name: string) => `${name} delivered`,
      'workstream.requested': (name: string) => `${name} asked to build this now`,
      'workstream.shipped': () => 'Shipped:',
      'workstream.abandoned': (name: string) => `${name} abandoned`,
      'workstream.reopened': (name: string) => `${name} reopened`,
      'breaker.tripped': () => 'Three tasks in a row were blocked, so no more start',
      'breaker.reset': (name: string) => `${name} let tasks start again`,
      'task.created': (name: string) => `${name} added the task`,
      'task.retried': (name: string) => `${name} had the agent go on`,
      'task.submitted': () => 'Ready for review',
      'task.changes_requested': (name: string) => `${name} requested changes`,
      'task.merge_requested': (name: string) => `${name} asked for the merge`,
      'task.merged': () => 'Merged into its workstream',
      'task.edited': (name: string) => `${name} edited`,
      'task.restored': (name: string) => `${name} went back to`,
      'task.review_requested': (name: string) => `${name} asked the Reviewer`,
      'task.reviewed': () => 'The Reviewer’s verdicts are under Changes',
      'task.reverted': (name: string) => `${name} took the task back`,
      'task.blocked': () => 'Blocked',
      'task.cancelled': (name: string) => `${name} cancelled the task`,
    },
    checksFirst: 'Rumo checks the workstream before it is delivered',
    pullRequest: {
      open: (number: number) => `Pull request #${number} was opened for`,
      merged: (number: number) => `Pull request #${number} was merged for`,
      closed: (number: number) => `Pull request #${number} was closed without merging for`,
    },
    feedback: (amount: number) =>
      amount === 1
        ? 'A comment or failed check came in for'
        : `${format.number(amount)} comments or failed checks came in for`,
    proposedMessage: 'Proposed commit message',
    returned: {
      check_failed: 'The failure went back to the agent',
      conflict: 'It conflicts with work merged since, so it went back to the agent',
      conflict_unresolved: 'Conflict markers remain, so it went back to the agent',
    },
    decisions: {
      approve: (name: string) => `${name} approved the command`,
      deny: (name: string) => `${name} denied the command`,
      always: (name: string) => `${name} allowed the command from now on`,
    },
    alwaysAllowed: 'This command is always allowed in the project',
    outcomes: {
      stopped: 'Stopped.',
      interrupted: 'Interrupted: Rumo or its engine stopped during this turn.',
      failed: 'This turn failed.',
    },
    earlier: 'Show earlier messages',
    later: 'Show later messages',
    jumpToLatest: 'Jump to latest',
    copyMessage: 'Copy message',
    copyMessageLink: 'Copy link to message',
    steps: (amount: number, failed: number) =>
      `${count(amount, 'tool call')}${failed > 0 ? `, ${failed} failed` : ''}`,
    leftOut: { part: 'Attached in part', all: 'No room to attach' },
    notFound: (names: string[]) =>
      `Not attached, as this project has no such committed file or session: ${format.list(names)}`,
    notRead: 'Could not read',
    issuesNotRead: (urls: string[]) =>
      `Not attached: ${format.list(urls)}. Rumo reads issues of this project’s repository, with the token under “Pull requests” in its settings.`,
    notLookedUp: (amount: number) =>
      `Not attached, as the message names too many: its last ${count(amount, 'mention')}.`,
    attached: 'Attached',
    /** For screen readers. */
    replied: (agent: string, reply: string) => `${agent} replied: ${reply}`,
    turnEnded: 'The turn has ended.',
    waitsFor: {
      step: 'The agent hears this before its next step',
      turn: 'Queued behind the current turn',
      start: 'Waiting to start',
      approval: 'Waiting for approval',
    },
    waiting: 'Starting…',
    working: 'Working…',
    reasoning: 'Reasoning',
    modelWait: {
      retry: (time: string) => `The model cannot answer just now. Rumo tries again at ${time}.`,
      silent: (time: string) => `The model is silent. Rumo waits for it until ${time}.`,
    },
    nudged: {
      no_verdicts: 'Rumo asked the Reviewer for its verdicts',
      no_change: 'Rumo told the agent that no file has changed',
      call_as_text: 'Rumo told the agent to call its tool, not to write the call out',
      repeating: 'Rumo told the agent that it is repeating itself',
      cut_off: 'Rumo told the agent that its reply was too long, and was cut off',
      left_out: 'Rumo told the agent that some files are left out of the change',
    },
    historySummarized: 'Earlier steps were summarised to fit',
    historyDropped:
      'Earlier turns no longer fit in the model’s context and could not be summarised, so it does not see them.',
    staleCopy: (reason: string) =>
      `The repository could not be fetched, so this turn read an earlier copy. ${reason}`,
    readAt: (branch: string, commit: string) => `${branch} at ${commit}`,
    retry: 'Retry',
    readOnly:
      'You are a viewer of this project. To take part, ask a maintainer for the developer role.',
    closed: 'This session is closed. Reopen it to go on.',
    eventLog: 'Event log',
    earlierEvents: 'Show earlier events',
    noEvents: 'Nothing has happened in this session yet.',
  },
  destination: {
    inNew: (branch: string) => `Goes into a new workstream, from ${branch}`,
    inExisting: (title: string) => `Goes into the workstream “${title}”`,
  },
  composer: {
    label: 'Message',
    placeholder: {
      consultiva: 'Ask about the code…',
      criativa: 'Reply to the Criativo…',
      task: 'Message the dev agent…',
    },
    ideaPlaceholder: 'Describe your idea…',
    send: 'Send',
    startIdeation: 'Start ideation',
    buildNow: 'Build it now',
    tooLongToBuild: (excess: number) =>
      `This is ${count(excess, 'character')} too long for one task. Shorten it, or have the Criativo plan it.`,
    stop: 'Stop',
    suggestions: { session: 'Sessions', file: 'Files' },
    unsent: {
      tooOld: 'It waited for a day. Check that it did not arrive after all.',
      waiting: 'Waiting to send. It goes once Rumo is back.',
      onItsWay: 'On its way. Rumo has not answered yet.',
      tooLateToDiscard:
        'That message was already on its way, so it may still arrive and be answered.',
      refused: (reason: string) => `Not sent. ${reason}`,
      kept: 'You typed this here earlier. This tab keeps it until you discard it.',
      discard: 'Discard',
    },
    tooLong: (excess: number) =>
      `This is ${count(excess, 'character')} over the limit of ${format.number(limits.messageCharacters)}. Shorten it, or send it in parts.`,
  },
  tools: {
    runInBackground: 'Run in the background',
    endCommand: 'End command',
    names: {
      list_files: 'List files',
      read_file: 'Read',
      search: 'Search',
      git_log: 'History',
      git_show: 'Show commit',
      git_diff: 'Show changes',
      git_blame: 'Blame',
      ask_questions: 'Ask questions',
      submit_review: 'Give verdicts',
      propose_plan: 'Propose a plan',
      write_file: 'Write',
      edit_file: 'Edit',
      run_command: 'Run',
      watch_command: 'Watch command',
      save_changes: 'Save changes',
      update_checklist: 'Update checklist',
    },
    failed: 'failed',
    noResult: 'No result.',
  },
  file: {
    at: (commit: string, lines: number) => `At commit ${commit} · ${count(lines, 'line')}`,
    cited: (line: number) => `Line ${line}`,
    noSuchLine: (line: number) => `The reply cites line ${line}, which this file does not have.`,
    noSuchFile: 'no such file',
    beforeChange: 'before the change',
    noSuchLines: (lines: number) => `the file has ${count(lines, 'line')}`,
    askAbout: (first: number, last: number) =>
      last > first ? `Ask about lines ${first}–${last}` : `Ask about line ${first}`,
    askAboutFile: 'Ask about this file',
    selectLine: (line: number) => `Select line ${line}`,
  },
};
