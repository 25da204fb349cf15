import { limits } from '@rumo/contract';
import type { messages as English } from '../en/messages.ts';
import { count, format, latinList, spaced } from './format.ts';

export const messages: typeof English = {
  refs: {
    title: '提问对象',
    change: (current) => `提问对象：${current}`,
    placeholder: '分支、标签、提交或拉取请求',
    noMatch: '没有匹配项。请输入名称、提交 ID，或拉取请求的编号或链接。',
    working: '未提交的更改',
    groups: {
      branch: '分支',
      tag: '标签',
      commit: '提交',
      workstream: '工作线',
      pull: '拉取请求',
      working: '本地检出',
    },
    comparedWith: (read, branch) => spaced(`${read}，对比`, branch),
    leftOut: (paths, more) =>
      `未读取的更改：${latinList(paths)}${more > 0 ? `，以及另外 ${count(more, '个文件')}` : ''}。Rumo 会略过大文件、嵌套的仓库和经过 git 过滤器的文件。`,
    lastSnapshot: '这是管理员上次在此提问时的更改。',
    notFound:
      '仓库中没有此问题所针对的分支、标签、提交或拉取请求。如果项目是本地检出目录，请先在那里获取。',
    startsFromBase: (branch) => spaced('开发智能体从', branch, '开始，而不是从这里。'),
  },
  attachments: {
    title: '附件',
    attach: '添加附件',
    dropHere: '松开即可添加附件',
    uploading: '正在上传…',
    download: '下载',
    asText: '转为文本',
    pastedName: (number) => `粘贴的文本-${number}.txt`,
    tooLarge: (name) => `未添加 ${name}：文件超过 ${format.bytes(limits.attachmentBytes)}。`,
    wrongType: (name) => `未添加 ${name}：它不是图片（PNG、JPEG、GIF 或 WebP）、PDF 或文本文件。`,
    empty: (name) => `未添加 ${name}：文件为空。`,
    unreadable: (name) => `未添加 ${name}：它是文件夹，或无法读取。`,
    tooMany: (names) =>
      `最多可添加 ${count(limits.attachmentsPerMessage, '个文件')}。未添加：${latinList(names)}`,
    failed: (name, reason) => `未添加 ${name}。${reason}`,
    leftOut: {
      cannot_see: (name) => `此模型无法查看图片，已略过 ${name}。`,
      too_large: (name) => `已略过 ${name}：文件过大，无法读取。`,
      broken: (name) => `已略过 ${name}：文件已损坏。`,
      encrypted: (name) => `已略过 ${name}：文件受密码保护。`,
      no_text: (name) => `已略过 ${name}：其中没有文字，可能是扫描件。请将页面作为图片添加。`,
    },
  },
  fork: {
    title: '从这里分叉',
    explanation: '新会话以截至这条消息的对话副本开始。',
    submit: '开启分叉会话',
    edit: '编辑问题',
    question: '问题',
    editExplanation: '问题会在新会话中提出，此前的对话会一并复制。当前会话保持不变。',
    askInFork: '分叉并提问',
    notAsked: (reason) => `问题未发送，已放入消息输入框。${reason}`,
  },
};
