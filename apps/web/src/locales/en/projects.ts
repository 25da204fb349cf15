export const projects = {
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
      hint: 'The address you would clone, with a token if it is private: https://user:token@host/repo. Only an admin can add a folder on the server.',
    },
    name: 'Name',
    wholeRepository: (root: string) => `A project is a whole repository, so Rumo added ${root}.`,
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
    accessToken: 'New access token',
    accessTokenHint:
      'Only if the repository needs one and the stored one no longer works. A token, or user:token.',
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
  forge: {
    title: 'Pull requests',
    description:
      'With a token for GitHub, GitLab, Gitea or Forgejo, Rumo opens pull requests, follows their checks and comments, and reads issues.',
    connect: 'Connect forge',
    replace: 'Replace token',
    submit: 'Connect',
    refused:
      'The forge refuses the token, so Rumo cannot open or follow pull requests. Replace it.',
    connected: (repository: string) => `Connected to ${repository}`,
    type: 'Forge',
    token: 'Token',
    tokenHints: {
      github:
        'A fine-grained token that can write Pull requests and Contents, and read Issues, Commit statuses and Actions. Or a classic one with the repo scope.',
      gitlab: 'An access token with the api scope and at least the Developer role.',
      gitea: 'An access token that can write “repository” and read “issue”.',
    },
    tokenIsSafe: 'Rumo stores it encrypted, never shows it again, and gives it to no agent.',
    more: 'API URL and repository (optional)',
    apiUrl: { label: 'API URL', hint: 'Left empty, it comes from the repository’s address.' },
    repository: {
      label: 'Repository',
      hint: 'Such as owner/name. Left empty, it comes from the address too.',
    },
    disconnecting: {
      title: 'Disconnect the forge?',
      consequence:
        'Rumo forgets the token, and no longer opens or follows pull requests. Those that exist stay on the forge.',
      confirm: 'Disconnect',
    },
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
};
