import type { Catalogue } from '../use-text.ts';
import { checks } from './checks.ts';
import { diff } from './diff.ts';
import { engines } from './engines.ts';
import { evidence } from './evidence.ts';
import { blockers, failures } from './failures.ts';
import { count, format, spaced } from './format.ts';
import { fieldError, problem } from './problems.ts';
import { messages } from './messages.ts';
import { mcp } from './mcp.ts';
import { oidc } from './oidc.ts';
import { previews } from './previews.ts';
import { projects } from './projects.ts';
import { sessions } from './sessions.ts';
import { settings } from './settings.ts';
import { work } from './work.ts';
import { workspace } from './workspace.ts';
import { workstreams } from './workstreams.ts';

export const catalogue: Catalogue = {
  language: 'zh-CN',
  common: {
    product: 'Rumo',
    documentTitle: (page) => `${page} – Rumo`,
    backToDashboard: '返回仪表盘',
    loading: '加载中',
    reconnecting: '连接已断开，正在重新连接…',
    skipToContent: '跳到正文',
    cancel: '取消',
    close: '关闭',
    dismiss: '忽略',
    save: '保存',
    saved: '已保存',
    edit: '编辑',
    editNamed: (name) => spaced('编辑', name),
    removeNamed: (name) => spaced('移除', name),
    copy: '复制',
    copyCode: '复制代码',
    copyFeedback: { copied: '已复制', failed: '浏览器不允许复制，请手动选择文本。' },
    notANumber: '必须是数字，例如 2.5、1,000 或 32k。',
    tryAgain: '重试',
    unreachable: 'Rumo 没有响应。请确认它正在运行，然后重试。',
    problem,
    fieldError,
  },
  format,
  justNow: '刚刚',
  usage: {
    total({ inputTokens, outputTokens, cost }) {
      if (inputTokens + outputTokens === 0) return '';
      const tokens = count(inputTokens + outputTokens, '个 token');
      return cost === null ? `已用 ${tokens}` : `${tokens} · ${format.dollars(cost)}`;
    },
    cap: ({ unit, used, limit }) =>
      unit === 'cost'
        ? `已花费 ${format.dollars(used)}，上限为 ${format.dollars(limit)}。`
        : `已用 ${count(used, unit === 'steps' ? '步' : '个 token')}，上限为 ${format.number(limit)}。`,
    split: ({ inputTokens, outputTokens }) =>
      inputTokens + outputTokens > 0
        ? `输入 ${count(inputTokens, '个 token')}，输出 ${count(outputTokens, '个')}`
        : '',
  },
  crash: {
    title: '无法显示此页面',
    description: '打开此标签页后，Rumo 可能已更新或停止运行。已保存的内容不会丢失。',
    reload: '重新加载',
  },
  notFound: {
    page: '页面不存在',
    project: '项目不存在',
    session: '会话不存在',
    description: '请检查地址。如果地址无误，则该内容已被删除，或需要项目维护者将你添加为成员。',
  },
  ...settings,
  ...projects,
  ...sessions,
  ...messages,
  failures,
  blockers,
  engines,
  evidence,
  mcp,
  ...work,
  ...checks,
  ...diff,
  ...workspace,
  ...workstreams,
  ...previews,
  oidc,
};
