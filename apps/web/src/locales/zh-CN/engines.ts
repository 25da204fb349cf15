import type { engines as English } from '../en/engines.ts';

export const engines: typeof English = {
  title: '引擎',
  description: '引擎负责运行智能体、检查和合并。排空的引擎会完成手头的工作，不再接手新工作。',
  statuses: { working: '接收工作中', draining: '排空中', drained: '已排空', lost: '已失联' },
  idle: '没有正在运行的工作',
  load: ({ task, conversation, merge }, room) =>
    `任务 ${task}/${room} · 回复 ${conversation}/${room} · 合并 ${merge}/${room}`,
  lastHeard: '最后联系：',
  sharedFolder: '在服务器的文件夹中工作',
  ownFolder: '使用自己的文件夹',
  sandboxWorks: '沙箱正常',
  noSandbox: (problem) =>
    `它的沙箱无法使用，因此那里的每条命令都需要先批准。报告的原因：${problem}`,
  limitMeans: {
    cgroup: '通过 cgroup 限制',
    resource_limits: '通过测量和资源上限限制',
    measuring: '通过测量限制',
    disk_only: '仅限制磁盘',
  },
  drain: '排空',
  resume: '恢复',
  noneWorking: '没有引擎在接收工作。消息和任务会一直等待，直到有引擎接手。',
  limits: {
    title: '命令限制',
    description:
      '每个任务可以使用的资源，适用于所有项目。超出限制的命令会被终止。更改从下一轮对话、下一次检查或预览开始生效。',
    memoryMib: { label: '内存（MiB）', hint: '1 GiB 等于 1,024 MiB。' },
    processes: { label: '进程数', hint: '每个线程算作一个。' },
    diskMib: { label: '磁盘（MiB）', hint: '任务的工作树和主目录。' },
    range: (least, most) => `请输入 ${least} 到 ${most} 之间的整数。`,
  },
  add: '添加引擎',
  howToAdd:
    '为服务器和另一台机器设置相同的 RUMO_ENGINE_TOKEN，然后在那台机器上运行以下命令，并使用它能访问到 Rumo 的地址。',
};
