import { limits } from '@rumo/contract';
import { count, format } from './format.ts';

/** Accounts and connections. */
export const settings = {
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
    tabs: {
      models: 'Models',
      people: 'People',
      account: 'Account',
      preferences: 'Preferences',
    },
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
  serverKeys: {
    title: 'Access to repositories',
    description: 'What a project may use to fetch and push, when it was not added by an admin.',
    own: {
      title: 'Only its own token',
      description: 'People reach only the repositories that they have a token for. Recommended.',
    },
    shared: {
      title: 'The server’s keys too',
      description:
        'Anyone with an account can read, and push to, whatever this server’s SSH keys and git credentials reach.',
    },
    undecided:
      'Anyone with an account can read, and push to, whatever this server’s own keys reach. You can now turn that off.',
    choose: 'Choose',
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
    created: (date: Date) => `Created ${format.day(date)}`,
    revoke: 'Revoke',
    chooseToRevoke: 'A new password leaves their API tokens working. Choose any to revoke:',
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
      'With its arguments. It runs on the server. An agent from the list uses the login that it has there. API keys in Rumo’s environment are not passed on: give one below instead.',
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
    removeKey: 'Remove the stored key',
    keepKeyHint: 'Leave it empty to keep the stored key.',
    model: 'Model',
    listedModels: 'Models that the server lists',
    noModelChosen: 'Choose a model',
    noModel: 'No model chosen, which works only if the server has just one',
    known: 'Rumo knows this model, and has filled in its prices below.',
    modelOptions: 'Context size, effort and prices',
    inputPrice: 'Input price',
    outputPrice: 'Output price',
    cachedInputPrice: 'Cache read price',
    cacheWritePrice: 'Cache write price',
    priceHint:
      'Prices are in US dollars a million tokens. Without prices of their own, cached tokens cost what input does.',
    context: 'Context size in tokens',
    contextHint: 'Rumo summarises the history before it fills this.',
    providersChoice: 'The provider’s choice',
    effort: 'Reasoning effort',
    efforts: {
      none: 'None',
      low: 'Low',
      medium: 'Medium',
      high: 'High',
      xhigh: 'Very high',
      max: 'Maximum',
    },
    temperature: 'Temperature',
    temperatureHint: 'From 0 to 2. Small models keep to the point better with a low one.',
    maxOutput: 'Longest reply in tokens',
    silence: 'Longest silence in seconds',
    silenceHint: 'How long Rumo waits for the model’s next word. A slow machine may need more.',
    cutsPrompts: (tokens: number) =>
      `Ollama runs this model with a context of ${count(tokens, 'token')}, and cuts longer prompts without saying so. Restart it with a larger OLLAMA_CONTEXT_LENGTH, such as 32768, and no less than the context size above.`,
    test: 'Test',
    testHint: 'Lists the models and sends a short prompt.',
    answered: (model: string) => `It works: ${model} answered.`,
    chooseModel: (amount: number) =>
      `The server offers ${count(amount, 'model')}. Choose one above.`,
    afterRemoval: {
      successor: (projects: string[], name: string) =>
        `In ${format.list(projects)}, questions and code that went to it will go to ${name} instead.`,
      newDefault: (name: string) => `${name} becomes the default.`,
      noneLeft: 'No other connection is left, so agents will not answer.',
    },
    removing: (name: string) => ({
      title: `Remove ${name}?`,
      consequence: 'Its stored key is erased. Past conversations are kept.',
      confirm: 'Remove connection',
    }),
  },
};
