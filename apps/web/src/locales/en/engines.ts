import type { Engine } from '@rumo/contract';

export const engines = {
  title: 'Engines',
  description:
    'They run agents, checks and merges. One that you drain finishes what it has and takes nothing new.',
  statuses: { working: 'Taking work', draining: 'Draining', drained: 'Drained', lost: 'Lost' },
  idle: 'Nothing is running',
  load: ({ task, conversation, merge }: Engine['load'], room: number) =>
    `Tasks ${task}/${room} · Replies ${conversation}/${room} · Merges ${merge}/${room}`,
  lastHeard: 'Last heard from',
  sharedFolder: 'Works in the server’s folder',
  ownFolder: 'Has a folder of its own',
  sandboxWorks: 'Its sandbox works',
  noSandbox: (problem: string) =>
    `Its sandbox does not work, so every command there asks first. It said: ${problem}`,
  limitMeans: {
    cgroup: 'Limits by cgroup',
    resource_limits: 'Limits by measuring and resource limits',
    measuring: 'Limits by measuring',
    disk_only: 'Limits disk only',
  },
  drain: 'Drain',
  resume: 'Resume',
  noneWorking: 'No engine is taking work. Messages and tasks wait until one does.',
  limits: {
    title: 'Limits on commands',
    description:
      'What each task may use, in every project. A command that passes a limit is ended. A change holds from the next turn, check or preview.',
    memoryMib: { label: 'Memory (MiB)', hint: '1 GiB is 1,024 MiB.' },
    processes: { label: 'Processes', hint: 'Each thread counts as one.' },
    diskMib: { label: 'Disk (MiB)', hint: 'Its worktree and home folder.' },
    range: (least: string, most: string) => `This must be a whole number from ${least} to ${most}.`,
  },
  add: 'Add an engine',
  howToAdd:
    'Give the server and the other machine the same RUMO_ENGINE_TOKEN. Then run this there, with an address at which it reaches Rumo.',
};
