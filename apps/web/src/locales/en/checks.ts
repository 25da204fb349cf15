import { format } from './format.ts';

/** The setup and the check: their settings, their verdicts, and the hosts that they may reach. */
export const checks = {
  checks: {
    inputs: 'Files that the setup depends on',
    inputsHint:
      'One name or glob a line. The setup runs again only when one of them changes. With none, any change does.',
    noInputsSuggested: 'Rumo suggests none here, as this setup may build from any file.',
    fillIn: 'Fill in the suggestion',
    downloadLog: 'Download the whole log',
    checkAgain: 'Check again',
    failsByHand:
      'The check fails after a change made by hand. Edit again, go back to a checkpoint, or ask the agent to mend it.',
    baseFails: 'The check fails in the same way without this change.',
    baseFailsOtherwise: 'The check fails without this change too, but these failures are new:',
    changedNothing: 'The agent changed nothing more, and said:',
    maintainerMayMerge: 'A maintainer can merge it anyway.',
    mergePast: 'Merge anyway',
    mergingPast: {
      title: 'Merge with a failing check?',
      consequence:
        'A check that already fails can hide a new fault. The session’s log records that you merged past it.',
      confirm: 'Merge anyway',
    },
    addsFailures:
      'This change adds failures that the base does not have. The session’s log records that you merged past them.',
    mergedPast: (name: string) => `${name} asked for the merge, past the failing check`,
    returnedWithBase: 'The base fails in the same way. The agent was told of both',
  },
  trial: {
    start: 'Try both on the base branch',
    hint: 'Runs what is typed above. It saves nothing and calls no model.',
    waiting: 'Starting',
    at: (commit: string) => `Tried at ${commit}`,
  },
  hosts: {
    title: 'Allowed hosts',
    hint: 'Agents and checks reach these without asking, so a task can add a dependency. An agent can also send your code to them.',
    field: 'Host',
    fieldHint: 'A name, perhaps with a port. *.example.com allows every name under example.com.',
    add: 'Allow host',
    setupReached: (hosts: string[]) => `This project’s setup reached ${format.list(hosts)}.`,
    allowAll: (amount: number): string => (amount === 1 ? 'Allow it' : 'Allow them'),
    refused: (hosts: string[]) => `This task was refused a connection to ${format.list(hosts)}.`,
    allow: (host: string) => `Allow ${host}`,
    risk: 'Allow only a host that you trust with this code.',
    askMaintainer: 'A maintainer can allow hosts in the project’s settings.',
  },
};
