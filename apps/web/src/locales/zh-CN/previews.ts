import { limits } from '@rumo/contract';
import type { previews as English } from '../en/previews.ts';

export const previews: typeof English = {
  previews: {
    title: '预览',
    showLog: '预览状态和日志',
    stop: '停止预览',
    restart: '重启',
    startAgain: '重新启动',
    at: (commit) => `提交 ${commit} 的文件`,
    neverStarted: '这里还没有启动过预览。',
    noCommand: '此项目还没有预览命令。Rumo 根据其文件建议了一条，它将在沙箱中运行。',
    suggested: '建议的命令',
    useAndOpen: '采用并打开预览',
    command: '预览命令',
    commandHint: (suggested) =>
      `在 $PORT 上运行项目，供你试用更改。${suggested ? `建议：${suggested}` : ''}`,
    statuses: {
      queued: '正在启动预览…',
      preparing: '正在准备文件…',
      starting: '正在等待命令监听端口…',
      silent: '命令正在运行，但 $PORT 上还没有服务在监听。它必须使用该端口。',
      running: '预览正在运行，其文件会跟随每次更改。不支持热重载的服务器需要重启才能用上新文件。',
      stopped: '预览已停止。',
      idle: `${limits.previewIdleMinutes} 分钟无人访问，预览已结束。`,
      finished: '预览已随其任务或工作线一起结束。',
      replaced: `此预览已让位给另一个。每个项目最多同时运行 ${limits.previewsPerProject} 个。`,
      interrupted: 'Rumo 的引擎停止，预览随之结束。',
      no_engine: '没有引擎接手此预览，请检查是否有引擎在运行。',
      no_sandbox: '预览需要沙箱，但沙箱在运行它的机器上无法使用。管理员可在“设置 → 引擎”中查看。',
      setup_failed: '初始化失败，预览未能启动。',
      exited: '命令已退出。预览命令必须持续运行。',
      never_listened: '命令始终没有监听 $PORT，Rumo 已将其结束。',
      failed: 'Rumo 无法运行此预览。',
    },
  },
  checkout: {
    title: '检出到你的克隆',
    hint: '在你自己的克隆中运行此命令。它会检出“更改”中显示的提交，不会移动你的任何分支。',
    password: 'git 询问密码时，请输入 Rumo API 令牌。',
    makeToken: '创建令牌',
  },
};
