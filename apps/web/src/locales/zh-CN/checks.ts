import type { checks as English } from '../en/checks.ts';
import { latinList, spaced } from './format.ts';

export const checks: typeof English = {
  checks: {
    inputs: '初始化所依赖的文件',
    inputsHint:
      '每行一个文件名或通配符。只有这些文件变化时才重新初始化；留空则任何更改都会重新初始化。',
    noInputsSuggested: '这里没有建议的文件，因为初始化可能会用到任何文件。',
    fillIn: '填入建议',
    downloadLog: '下载完整日志',
    checkAgain: '重新检查',
    failsByHand: '手动更改之后，检查未通过。请再次编辑、回到某个还原点，或让智能体来修复。',
    baseFails: '没有此更改时，检查也以同样的方式失败。',
    baseFailsOtherwise: '没有此更改时检查也会失败，但以下失败是新出现的：',
    changedNothing: '智能体没有再做更改，并说：',
    maintainerMayMerge: '维护者仍可合并。',
    mergePast: '仍然合并',
    mergingPast: {
      title: '检查未通过，仍要合并吗？',
      consequence: '本已失败的检查可能掩盖新的问题。会话日志会记录是你在检查未通过时合并的。',
      confirm: '仍然合并',
    },
    addsFailures: '此更改引入了基础提交中没有的失败。会话日志会记录你在这些失败存在时仍然合并。',
    mergedPast: (name) => spaced(name, '在检查未通过的情况下请求合并'),
    returnedWithBase: '基础提交也以同样的方式失败，已一并告知智能体',
  },
  trial: {
    start: '在基础分支上试运行',
    hint: '运行上面填写的命令，不保存设置，也不调用模型。',
    waiting: '正在启动',
    at: (commit) => `试运行的提交：${commit}`,
  },
  hosts: {
    title: '允许的主机',
    hint: '智能体和检查无需询问即可访问这些主机，任务因此可以添加依赖。智能体也可能把你的代码发送给它们。',
    field: '主机',
    fieldHint: '主机名，可带端口。*.example.com 表示允许 example.com 下的所有名称。',
    add: '允许主机',
    setupReached: (hosts) => `此项目的初始化访问过 ${latinList(hosts)}。`,
    allowAll: (amount) => (amount === 1 ? '允许' : '全部允许'),
    refused: (hosts) => `此任务连接 ${latinList(hosts)} 时被拒绝。`,
    allow: (host) => `允许 ${host}`,
    risk: '请只允许你信任其接触这些代码的主机。',
    askMaintainer: '维护者可在项目设置中允许主机。',
  },
};
