import {
  type FieldError,
  limits,
  type Problem,
  type TokenUsage,
  type UsageTotal,
} from '@rumo/contract';
import { blockers, failures } from './failures.ts';
import { count, number } from './format.ts';
import { work } from './work.ts';

const relative = new Intl.RelativeTimeFormat('en', { numeric: 'auto', style: 'short' });
const day = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });
const moment = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });
const clock = new Intl.DateTimeFormat('en', { timeStyle: 'medium', hourCycle: 'h23' });

const money = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD' });
const smallMoney = new Intl.NumberFormat('en', {
  style: 'currency',
  currency: 'USD',
  maximumSignificantDigits: 2,
});

const copyFailed = 'The browser would not copy. Select the text instead.';

export const en = {
  common: {
    product: 'Rumo',
    documentTitle: (page: string) => `${page} – Rumo`,
    backToDashboard: 'Back to dashboard',
    loading: 'Loading',
    reconnecting: 'Reconnecting…',
    cancel: 'Cancel',
    close: 'Close',
    dismiss: 'Dismiss',
    save: 'Save',
    saved: 'Saved',
    edit: 'Edit',
    editNamed: (name: string) => `Edit ${name}`,
    removeNamed: (name: string) => `Remove ${name}`,
    copy: 'Copy',
    copyCode: 'Copy code',
    copyFeedback: { copied: 'Copied', failed: copyFailed },
    tryAgain: 'Try again',
    unreachable: 'Rumo did not answer. Check that it is running, then try again.',
    // The server already writes its refusals in English.
    problem: ({ detail }: Problem) => detail,
    fieldError: ({ message }: FieldError) => message.replace(/^(must|is|already) .*/, 'This $&.'),
  },
  time: {
    ago(minutes: number, date: Date) {
      if (minutes < 1) return 'just now';
      if (minutes < 60) return relative.format(-minutes, 'minute');
      if (minutes < 24 * 60) return relative.format(-Math.floor(minutes / 60), 'hour');
      return minutes < 7 * 24 * 60
        ? relative.format(-Math.floor(minutes / (24 * 60)), 'day')
        : day.format(date);
    },
    exact: (date: Date) => moment.format(date),
    clock: (date: Date) => clock.format(date),
  },
  usage: {
    total({ inputTokens, outputTokens, cost }: UsageTotal) {
      if (inputTokens + outputTokens === 0) return '';
      const tokens = count(inputTokens + outputTokens, 'token');
      return cost === null
        ? `${tokens} used`
        : `${tokens} · ${(cost < 0.1 ? smallMoney : money).format(cost)}`;
    },
    split: ({ inputTokens, outputTokens }: TokenUsage) =>
      inputTokens + outputTokens > 0
        ? `${count(inputTokens, 'token')} in, ${number.format(outputTokens)} out`
        : '',
  },
  crash: {
    title: 'This page could not be shown',
    description:
      'Rumo may have been updated or stopped since this tab was opened. Nothing you saved is lost.',
    reload: 'Reload',
  },
  notFound: {
    page: 'No such page',
    project: 'No such project',
    session: 'No such session',
    description:
      'Check the address. If it is right, this has been deleted, or a maintainer of its project has to add you.',
  },
  setup: {
    title: 'Welcome to Rumo',
    description: 'Create the first account. It is an admin, and it exists only on this server.',
    submit: 'Create account',
  },
  signIn: {
    title: 'Sign in to Rumo',
    submit: 'Sign in',
    noAdminYet:
      'There is no admin yet. Open the link that Rumo printed in the terminal when it started.',
    help: 'No account, or no password? Ask an admin, or run “rumo reset-password” on the server.',
  },
  settings: {
    title: 'Settings',
    tabs: { models: 'Models', people: 'People', account: 'Your account' },
    signedInAs: (email: string) => `Signed in as ${email}`,
    signOut: 'Sign out',
  },
  accounts: {
    title: 'Accounts',
    description: 'A person sees a project once its maintainer adds them as a member.',
    add: 'Add account',
    submit: 'Create account',
    name: 'Name',
    email: 'Email',
    password: 'Password',
    passwordHint: `At least ${limits.passwordMinimum} characters.`,
    currentPassword: 'Current password',
    newPassword: 'New password',
    keepPasswordHint: 'Leave it empty to keep the current one.',
    changePassword: 'Change password',
    passwordChanged: 'Your password is changed, and your other browsers are signed out.',
    admin: 'Admin',
    builtInAdmin: 'Built-in admin',
    adminChoice: 'Admin: manages accounts and models, and sees every project',
    disabled: 'Disabled',
    disabledChoice: 'Disabled: cannot sign in or use API tokens',
  },
  tokens: {
    title: 'API tokens',
    description: 'A token lets a script do whatever you can.',
    none: 'You have no tokens. Create one to call the API from a script.',
    create: 'New token',
    submit: 'Create token',
    name: 'Name',
    nameHint: 'What will use it, so that you know which one to revoke.',
    shownOnce: 'Copy this token now: it is not shown again. Send it as “Authorization: Bearer”.',
    created: (date: Date) => `Created ${day.format(date)}`,
    revoke: 'Revoke',
    revoking: (name: string) => ({
      title: `Revoke ${name}?`,
      consequence: 'Whatever uses this token stops working at once.',
      confirm: 'Revoke token',
    }),
  },
  connections: {
    title: 'Model connections',
    description:
      'Agents send your questions, and the code they read, to the one in use, unless a project or session chooses another.',
    empty: {
      title: 'No model is connected',
      description:
        'Add Anthropic, OpenAI or OpenRouter with an API key, a server on your own machine such as Ollama, or a coding agent that you are logged in to.',
    },
    noneForAdmin: 'Agents need a model to answer. Add a connection in Settings.',
    noneForMember: 'Agents need a model to answer. Ask an admin to add a connection in Settings.',
    connect: 'Connect a model',
    add: 'Add connection',
    inUse: 'In use',
    use: 'Use this one',
    provider: 'Provider',
    servers: 'Model APIs',
    agents: 'Coding agents',
    agentChoice: (name: string, isInstalled: boolean) =>
      `${name} (${isInstalled ? 'installed' : 'not installed'})`,
    otherAgent: 'Another Agent Client Protocol agent',
    command: 'Command',
    commandHint:
      'With its arguments. It runs on the server. An agent from the list uses the login that it has there.',
    install: (name: string) => `${name} is not on the server’s PATH. To install it:`,
    networkIsOpen:
      'The agent runs in Rumo’s sandbox, where only a dev agent can write, and only in its worktree. The network stays open for its model, so it can send what it reads anywhere.',
    agentOptions: 'Another model, key or server; prices',
    agentTestHint: 'Starts the agent and sends a short prompt.',
    answersWith: 'Connection',
    projectsChoice: (name: string | undefined) =>
      name ? `Default: ${name}` : 'The project’s choice',
    theDefault: (name = '') => `Default: ${name}`,
    byRole: 'Connections',
    byRoleHint: 'What each role answers with. A session or a task can choose another.',
    otherProvider: 'Another OpenAI-compatible server',
    name: 'Name',
    baseUrl: 'Server address',
    apiKey: 'API key',
    apiKeyHint: 'Stored encrypted, and never shown again. Local servers usually need none.',
    keepKeyHint: 'Leave it empty to keep the stored key.',
    model: 'Model',
    noModelChosen: 'Choose a model',
    noModel: 'No model chosen, which works only if the server has just one',
    inputPrice: 'Input price (optional)',
    outputPrice: 'Output price (optional)',
    priceHint: 'US dollars a million tokens.',
    context: 'Context size in tokens (optional)',
    contextHint: 'Set it for a server that cuts long prompts without saying so, as Ollama does.',
    test: 'Test',
    testHint: 'Lists the models and sends a short prompt.',
    answered: (model: string) => `It works: ${model} answered.`,
    chooseModel: (amount: number) =>
      `The server offers ${count(amount, 'model')}. Choose one above.`,
    removing: (name: string) => ({
      title: `Remove ${name}?`,
      consequence: 'Its stored key is erased. Past conversations are kept.',
      confirm: 'Remove connection',
    }),
  },
  dashboard: {
    title: 'Dashboard',
    recentSessions: 'Recent sessions',
    projects: 'Projects',
    empty: {
      title: 'Start with a repository',
      description:
        'Add one of yours, then open a session to ask about its code or shape an idea. Rumo works in its own clone and leaves your checkout alone.',
    },
    tryExample: 'Try the example',
  },
  addProject: {
    title: 'Add project',
    submit: 'Add project',
    origin: 'Repository',
    existing: {
      title: 'Existing repository',
      description: 'Rumo clones it. Agents see only what is committed.',
    },
    new: { title: 'New repository', description: 'Rumo creates one and keeps it for you.' },
    pathOrUrl: {
      label: 'Path or URL',
      hint: 'A folder on the machine that runs Rumo, such as ~/code/app, or an address to clone.',
    },
    url: {
      label: 'URL',
      hint: 'The address you would clone. Only an admin can add a folder on the server.',
    },
    name: 'Name',
    stages: {
      preparing: 'Preparing to clone…',
      receiving: 'Receiving objects…',
      resolving: 'Resolving deltas…',
    },
  },
  projects: {
    sessions: 'Sessions',
    tabs: { all: 'All', chat: 'Chat', criativo: 'Criativo' },
    settings: 'Project settings',
    keptInRumo: 'kept in Rumo',
    name: 'Name',
    baseBranch: 'Base branch',
    baseBranchHint: 'Agents read the latest commit of this branch.',
    repository: 'Repository',
    sourceDescription: 'Rumo fetches from here before every turn.',
    cloneDescription: 'Rumo holds the only copy. On the server, clone it with:',
    deleteTitle: 'Delete this project',
    deleteDescription: 'Erases its sessions and Rumo’s clone.',
    delete: 'Delete project',
    deleting: (name: string, onlyCopyOf: 'repository' | 'work' | 'nothing') => ({
      title: `Delete ${name}?`,
      consequence: {
        repository:
          'Rumo holds the only copy of this repository. It is erased for good, with every session. Clone it first if you want to keep it.',
        work: 'Rumo holds the only copy of some of this project. It is erased for good, with every session.',
        nothing: 'Every session is erased for good. Your own repository is not touched.',
      }[onlyCopyOf],
      confirm: onlyCopyOf === 'nothing' ? 'Delete project' : 'Delete the only copy',
    }),
  },
  members: {
    title: 'Members',
    description: 'Admins can reach every project without being members.',
    none: 'No members yet, so only admins see this project.',
    add: 'Add member',
    submit: 'Add member',
    person: 'Person',
    role: 'Role',
    roleOf: (name: string) => `Role of ${name}`,
    nobodyLeft: 'Everyone with an account is a member already. An admin adds accounts in Settings.',
    roles: {
      viewer: { title: 'Viewer', description: 'Reads sessions.' },
      developer: {
        title: 'Developer',
        description: 'Also opens sessions, talks to agents, approves commands and merges tasks.',
      },
      maintainer: {
        title: 'Maintainer',
        description: 'Also delivers, deletes sessions, and manages the project and its members.',
      },
    },
    removing: (name: string) => ({
      title: `Remove ${name}?`,
      consequence: 'They lose access to this project at once. What they wrote is kept.',
      confirm: 'Remove member',
    }),
  },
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
  agents: { consultant: 'Consultant', criativo: 'Criativo', dev: 'Dev agent' },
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
          'The Consultant reads the latest commit and cites the lines it relies on. Nothing in this session can change your repository.',
      },
      criativa: {
        title: 'What would you like to build?',
        description:
          'Describe your idea below and start ideation. The Criativo reads the code and proposes a plan for dev agents to build. Nothing runs until then.',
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
      'promotion.received': (name: string) => `${name} copied the conversation from`,
      'questions.answered': (name: string) => `${name} answered`,
      'plan.accepted': (name: string) => `${name} started building. The tasks are in`,
      'plan.received': (name: string) => `${name} added the tasks of a plan from`,
      'execution.delivered': (name: string) => `${name} delivered`,
      'breaker.tripped': () => 'Three tasks in a row were blocked, so no more start',
      'breaker.reset': (name: string) => `${name} let tasks start again`,
      'task.created': (name: string) => `${name} added the task`,
      'task.retried': (name: string) => `${name} had the agent go on`,
      'task.submitted': () => 'Ready for review',
      'task.changes_requested': (name: string) => `${name} requested changes`,
      'task.merge_requested': (name: string) => `${name} asked for the merge`,
      'task.merged': () => 'Merged into the integration branch',
      'task.blocked': () => 'Blocked',
      'task.cancelled': (name: string) => `${name} cancelled the task`,
    },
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
    waitsFor: {
      turn: 'Queued behind the current turn',
      start: 'Waiting to start',
      approval: 'Waiting for approval',
    },
    waiting: 'Starting…',
    working: 'Working…',
    reasoning: 'Reasoning',
    historySummarized: 'Earlier turns were summarised to fit',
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
    stop: 'Stop',
    tooLong: (excess: number) =>
      `This is ${count(excess, 'character')} over the limit of ${number.format(limits.messageCharacters)}. Shorten it, or send it in parts.`,
  },
  tools: {
    names: {
      list_files: 'List files',
      read_file: 'Read',
      search: 'Search',
      git_log: 'History',
      ask_questions: 'Ask questions',
      propose_plan: 'Propose a plan',
      write_file: 'Write',
      edit_file: 'Edit',
      run_command: 'Run',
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
  },
  failures,
  blockers,
  ...work,
};
