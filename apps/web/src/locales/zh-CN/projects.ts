import type { projects as English } from '../en/projects.ts';
import { spaced } from './format.ts';

export const projects: typeof English = {
  dashboard: {
    title: '仪表盘',
    recentSessions: '最近的会话',
    projects: '项目',
    empty: {
      title: '从一个仓库开始',
      description:
        '添加你的仓库，然后开启会话，询问代码或打磨想法。Rumo 在自己的克隆中工作，不会改动你的本地副本。',
    },
    tryExample: '试用示例',
  },
  addProject: {
    title: '添加项目',
    submit: '添加项目',
    origin: '仓库',
    existing: { title: '现有仓库', description: 'Rumo 会克隆它。智能体只能看到已提交的内容。' },
    new: { title: '新建仓库', description: '由 Rumo 创建并为你保管。' },
    pathOrUrl: {
      label: '路径或 URL',
      hint: '运行 Rumo 的机器上的文件夹（如 ~/code/app），或克隆地址。',
    },
    url: {
      label: 'URL',
      hint: '仓库的克隆地址；私有仓库需带上令牌：https://user:token@host/repo。只有管理员可以添加服务器上的文件夹。',
    },
    name: '名称',
    wholeRepository: (root) => `项目对应整个仓库，因此 Rumo 添加的是 ${root}。`,
    stages: { preparing: '正在准备克隆…', receiving: '正在接收对象…', resolving: '正在处理增量…' },
  },
  projects: {
    sessions: '会话',
    tabs: { all: '全部', chat: '聊天', criativo: 'Criativo' },
    settings: '项目设置',
    keptInRumo: '保存在 Rumo 中',
    name: '名称',
    baseBranch: '基础分支',
    baseBranchHint: '智能体读取此分支的最新提交。',
    accessToken: '新的访问令牌',
    accessTokenHint: '仅在仓库需要令牌且已保存的令牌失效时填写。可填令牌，或“用户名:令牌”。',
    repository: '仓库',
    sourceDescription: 'Rumo 在每轮对话前从这里获取更新。',
    cloneDescription: '此仓库只在 Rumo 中有一份。可在服务器上这样克隆：',
    deleteTitle: '删除此项目',
    deleteDescription: '清除其会话和 Rumo 的克隆。',
    delete: '删除项目',
    deleting: (name, onlyCopyOf) => ({
      title: `删除“${name}”？`,
      consequence: {
        repository: '此仓库只在 Rumo 中有一份，它将连同所有会话被永久删除。如需保留，请先克隆。',
        work: '此项目的部分内容只在 Rumo 中有一份，它们将连同所有会话被永久删除。',
        nothing: '所有会话将被永久删除。你自己的仓库不受影响。',
      }[onlyCopyOf],
      confirm: onlyCopyOf === 'nothing' ? '删除项目' : '删除唯一副本',
    }),
  },
  forge: {
    title: '拉取请求',
    description:
      '有了 GitHub、GitLab、Gitea 或 Forgejo 的令牌，Rumo 就能创建拉取请求、跟进其检查和评论，并读取议题。',
    connect: '连接代码托管平台',
    replace: '更换令牌',
    submit: '连接',
    refused: '代码托管平台拒绝了令牌，Rumo 无法创建或跟踪拉取请求。请更换令牌。',
    connected: (repository) => spaced('已连接到', repository),
    type: '代码托管平台',
    token: '令牌',
    tokenHints: {
      github:
        '细粒度令牌需可写 Pull requests 和 Contents，可读 Issues、Commit statuses 和 Actions；经典令牌需有 repo 权限范围。',
      gitlab: '访问令牌需有 api 权限范围，角色至少为 Developer。',
      gitea: '访问令牌需可写“repository”，可读“issue”。',
    },
    tokenIsSafe: 'Rumo 会加密保存令牌，不再显示，也不会交给任何智能体。',
    more: 'API 地址和仓库（可选）',
    apiUrl: { label: 'API 地址', hint: '留空则根据仓库地址推断。' },
    repository: { label: '仓库', hint: '例如 owner/name。留空则同样根据仓库地址推断。' },
    disconnecting: {
      title: '断开代码托管平台？',
      consequence: 'Rumo 会删除令牌，不再创建或跟进拉取请求。已有的拉取请求仍保留在平台上。',
      confirm: '断开连接',
    },
  },
  members: {
    title: '成员',
    description: '管理员无需成为成员即可访问所有项目。',
    none: '还没有成员，只有管理员能看到此项目。',
    add: '添加成员',
    submit: '添加成员',
    person: '用户',
    role: '角色',
    roleOf: (name) => spaced(name, '的角色'),
    nobodyLeft: '所有用户都已是成员。管理员可在“设置”中添加账号。',
    roles: {
      viewer: { title: '查看者', description: '可阅读会话。' },
      developer: {
        title: '开发者',
        description: '还可开启会话、与智能体对话、批准命令和合并任务。',
      },
      maintainer: { title: '维护者', description: '还可交付、删除会话，以及管理项目和成员。' },
    },
    removing: (name) => ({
      title: `移除“${name}”？`,
      consequence: '对方将立即无法访问此项目，其写下的内容会保留。',
      confirm: '移除成员',
    }),
  },
};
