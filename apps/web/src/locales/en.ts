import {
  type FailureCode,
  type FieldError,
  limits,
  type Problem,
  type TokenUsage,
} from '@rumo/contract';

const number = new Intl.NumberFormat('en');
const relative = new Intl.RelativeTimeFormat('en', { numeric: 'auto', style: 'short' });
const day = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });
const moment = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });
const clock = new Intl.DateTimeFormat('en', { timeStyle: 'medium', hourCycle: 'h23' });

const count = (amount: number, noun: string): string =>
  `${number.format(amount)} ${noun}${amount === 1 ? '' : 's'}`;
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
    total: ({ inputTokens, outputTokens }: TokenUsage) =>
      inputTokens + outputTokens > 0 ? `${count(inputTokens + outputTokens, 'token')} used` : '',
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
    description: 'Agents send your questions, and the code they read, to the one in use.',
    empty: {
      title: 'No model is connected',
      description:
        'Add Anthropic, OpenAI or OpenRouter with an API key, or a server on your own machine such as Ollama.',
    },
    noneForAdmin: 'Agents need a model to answer. Add a connection in Settings.',
    noneForMember: 'Agents need a model to answer. Ask an admin to add a connection in Settings.',
    connect: 'Connect a model',
    add: 'Add connection',
    inUse: 'In use',
    use: 'Use this one',
    provider: 'Provider',
    otherProvider: 'Another OpenAI-compatible server',
    name: 'Name',
    baseUrl: 'Server address',
    apiKey: 'API key',
    apiKeyHint: 'Stored encrypted, and never shown again. Local servers usually need none.',
    keepKeyHint: 'Leave it empty to keep the stored key.',
    model: 'Model',
    noModelChosen: 'Choose a model',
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
    deleting: (name: string, isOnlyCopy: boolean) => ({
      title: `Delete ${name}?`,
      consequence: isOnlyCopy
        ? 'Rumo holds the only copy of this repository. It is erased for good, with every session. Clone it first if you want to keep it.'
        : 'Every session is erased for good. Your own repository is not touched.',
      confirm: isOnlyCopy ? 'Delete the only copy' : 'Delete project',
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
        description: 'Also opens and renames sessions, and talks to agents.',
      },
      maintainer: {
        title: 'Maintainer',
        description: 'Also deletes sessions, and manages the project and its members.',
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
        'Develop an idea with the Criativo. This is the only kind in which work can be produced.',
    },
  },
  agents: { consultant: 'Consultant', criativo: 'Criativo' },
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
    reopen: 'Reopen session',
    delete: 'Delete session',
    deleting: (label: string) => ({
      title: `Delete ${label}?`,
      consequence: 'Its messages and events are erased for good.',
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
          'Describe your idea below and start ideation. The Criativo reads the code and helps you shape it. Nothing runs until then.',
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
    },
    outcomes: {
      stopped: 'Stopped.',
      interrupted: 'Interrupted: Rumo or its engine stopped during this turn.',
      failed: 'This turn failed.',
    },
    earlier: 'Show earlier messages',
    queued: 'Queued behind the current turn',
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
    placeholder: { consultiva: 'Ask about the code…', criativa: 'Reply to the Criativo…' },
    ideaPlaceholder: 'Describe your idea…',
    send: 'Send',
    startIdeation: 'Start ideation',
    stop: 'Stop',
    tooLong: (excess: number) =>
      `This is ${count(excess, 'character')} over the limit of ${number.format(limits.messageCharacters)}. Shorten it, or send it in parts.`,
  },
  tools: {
    names: { list_files: 'List files', read_file: 'Read', search: 'Search', git_log: 'History' },
    failed: 'failed',
    noResult: 'No result.',
  },
  file: {
    at: (commit: string, lines: number) => `At commit ${commit} · ${count(lines, 'line')}`,
    cited: (line: number) => `Line ${line}`,
    noSuchLine: (line: number) => `The reply cites line ${line}, which this file does not have.`,
  },
  failures: {
    no_connection: 'No model is connected. An admin can add a connection in Settings; then retry.',
    no_model: 'The connection names no model. An admin can choose one in Settings.',
    key_refused: 'The model’s server refused the API key. An admin can correct it in Settings.',
    model_not_found:
      'The server does not know this model. An admin can check its name and the server’s address in Settings.',
    rate_limited:
      'The model’s server is limiting requests, or the account is out of credit. Wait a moment, then retry.',
    unreachable:
      'The model’s server could not be reached. Check that it is running and that its address is right.',
    stream_cut:
      'The connection to the model broke in the middle of its reply. Retry to get it whole.',
    timed_out: 'The model’s server went silent for too long. Check that it is running, then retry.',
    empty_reply: 'The model sent an empty reply. Retry, or put the question another way.',
    reply_too_long:
      'The reply reached its length limit and was cut off. Ask the model to go on, or to be brief.',
    context_overflow:
      'This does not fit in the model’s context, even with earlier turns set aside. Send something shorter, or use a model with a larger context.',
    step_limit:
      'The agent used all its steps for one turn without finishing. Ask it to go on, or narrow the question.',
    provider_error:
      'The model’s server reported an error. Retry; if it persists, an admin can test the connection in Settings.',
    repository_unavailable: 'The repository could not be read.',
    internal_error:
      'Rumo hit an error during this turn. Retry; if it persists, see the server’s log.',
  } satisfies Record<FailureCode, string>,
};
