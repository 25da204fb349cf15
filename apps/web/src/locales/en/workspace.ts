import { limits } from '@rumo/contract';
import { count } from './format.ts';

/** Finding things, getting around, and keeping an eye on it all. */
export const workspace = {
  sidebar: {
    title: 'Sessions',
    open: 'Show sessions',
    pinned: 'Pinned',
    recent: 'Recent',
    empty: 'The sessions you open will be listed here.',
    unread: 'Unread',
    needsYou: 'Needs you',
    pin: (label: string) => `Pin ${label}`,
  },
  filters: {
    project: 'Project',
    allProjects: 'All projects',
    kind: 'Kind',
    allKinds: 'Both kinds',
    status: 'Status',
    statuses: { all: 'Open and closed', active: 'Open', closed: 'Closed' },
    nothing: { title: 'No session matches', description: 'Choose other filters to see more.' },
  },
  search: {
    title: 'Search',
    label: 'Search for',
    more: 'Show more results',
    found: (amount: number, hasMore: boolean) =>
      `${hasMore ? 'More than ' : ''}${count(amount, 'result')}`,
    task: (number: number) => `Task ${number}`,
    tooLong: `A search has at most ${limits.queryCharacters} characters.`,
    blank: {
      title: 'Find anything',
      description:
        'Search names, hashtags, messages, plans and tasks. Letter case and accents do not matter.',
    },
    nothing: { title: 'Nothing found', description: 'Try fewer words, or the start of one.' },
  },
  palette: {
    title: 'Search and commands',
    placeholder: 'Search, or type a command…',
    groups: { commands: 'Commands', sessions: 'Sessions', projects: 'Projects', found: 'Found' },
    newSession: { consultiva: 'New consultative session', criativa: 'New creative session' },
    rename: 'Rename session',
    allResults: (query: string) => `All results for “${query}”`,
  },
  shortcuts: {
    title: 'Keyboard shortcuts',
    action: 'To do this',
    keys: 'Press',
    actions: {
      palette: 'Search, or run a command',
      help: 'Show this table',
      rename: 'Rename the session',
      send: 'Send a message',
      newLine: 'Start a new line in a message',
      mentionSession: 'Refer to a session in a message',
      mentionFile: 'Refer to a file in a message',
      cancel: 'Close a dialog, or cancel a rename',
    },
    note: 'No shortcut approves or merges anything.',
  },
  preferences: {
    title: 'Preferences',
    description: 'These are kept in this browser.',
    language: 'Language',
    browserLanguage: 'Same as the browser',
    languageHint:
      'Agents answer in it too, unless you write in another. The translations are model-made.',
    theme: 'Theme',
    themes: { system: 'Same as the system', light: 'Light', dark: 'Dark' },
    notify: 'Notify me when a turn ends or something needs me',
    notifyRefused:
      'The browser blocks notifications from Rumo. Allow them in its settings for this site, then try again.',
    notifyUnavailable:
      'This browser offers no notifications here. They need HTTPS or localhost, and a desktop browser.',
  },
  attention: { turn: 'The agent has finished its turn.', task: 'A task needs you.' },
  chart: {
    title: 'Usage',
    measure: 'Measure',
    measures: { tokens: 'Tokens', cost: 'Cost' },
    split: 'Split',
    splits: { kind: 'By session kind', connection: 'By connection' },
    period: 'Period',
    lastDays: (days: number) => `Last ${count(days, 'day')}`,
    cached: (read: number, percent: number) =>
      `${count(read, 'token')} of input (${percent}%) came from the provider’s cache.`,
    removedConnection: 'A removed connection',
    summary: (measure: string, total: string) => `${measure} by day: ${total} in all`,
    table: 'Show as a table',
    day: 'Day',
    nothing: { title: 'Nothing used', description: 'No agent has answered in this period.' },
    noPrices: {
      title: 'No cost is known',
      description: 'Cost is counted once an admin gives a connection its prices.',
    },
  },
};
