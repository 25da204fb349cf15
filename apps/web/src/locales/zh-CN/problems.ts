import { type FieldError, limits, type Problem, type ProblemCode } from '@rumo/contract';
import { hasOwnDetail } from '../has-own-detail.ts';
import { count, format } from './format.ts';

const problems = {
  invalid_request: '提交的内容有误，请修改后重试。',
  malformed_json: 'Rumo 无法解析此请求。请重新加载页面后重试。',
  unauthenticated: '你尚未登录，请登录后继续。',
  wrong_credentials: '邮箱和密码与任何有效账号都不匹配。请重试，或请管理员重置密码。',
  forbidden: '你没有执行此操作的权限。请联系项目维护者或管理员。',
  foreign_origin: 'Rumo 不接受来自此地址的请求。如需允许，请将 RUMO_PUBLIC_URL 设为此地址。',
  setup_link_invalid: '此链接已被使用或替换。请直接登录，或重启 Rumo 并打开它输出的链接。',
  not_found: '该内容不存在，或你无权访问。请检查地址。',
  email_taken: '此邮箱已被其他账号使用，请换一个。',
  last_admin: '这是唯一的管理员。请先将其他人设为管理员。',
  last_maintainer: '这是唯一能登录的维护者。请先将其他人设为维护者。',
  only_copy: '此仓库或尚未交付的工作只在 Rumo 中有一份。删除前，请先克隆仓库、完成交付或下载补丁。',
  session_consultative: '这是咨询会话，只能回答问题，且类型无法更改。如需构建，请以创意会话继续。',
  session_closed: '此会话已关闭，重新打开后才能继续。',
  session_active: '只能删除已关闭的会话，请先将其关闭。',
  execution_exists: '此项目已有执行会话，且只能有一个。请在该会话中工作，或先将其关闭。',
  ideation_not_started: '构思尚未开始。请选择“开始构思”，也可以直接用这段文字开始。',
  ideation_already_started: '此会话已开始构思，请直接发送消息。',
  nothing_to_retry: '只能重试未完成的最后一轮对话，或受阻、已取消的任务。请直接发送消息。',
  session_creative: '这已经是创意会话，请直接在此继续。',
  no_questions: '没有等待回答的问题，请直接发送消息。',
  no_plan: 'Criativo 尚未在此提出计划，请先让它提出一份。',
  plan_outdated: '此计划已有新版本，请先阅读新版本。',
  no_execution_session: '此项目没有执行会话。请接受一份计划，或在创意会话中启用执行。',
  tasks_unfinished: '此会话还有未完成的任务。请先完成或取消这些任务，再关闭会话。',
  task_finished: '此任务已合并或已取消。请添加新任务；已取消的任务也可以重试。',
  not_in_review: '此任务当前不在待审查状态，请等它进入审查。',
  review_outdated: '此任务在该提交之后又有更改，请重新审查差异。',
  approval_decided: '此请求已不再等待审批。请到对应任务中查看结果。',
  base_conflict:
    '基础分支与这些工作修改了相同的行。已有任务在解决冲突：请审查并合并该任务，然后再交付。',
  nothing_to_deliver: '已合并的任务中没有基础分支缺少的内容。请先合并一个任务。',
  workstream_closed: '此工作线已合入或已放弃。请新建一条；已放弃的工作线也可以重新打开。',
  default_workstream: '默认工作线没有自己的分支和拉取请求，也不能放弃。请使用新的工作线。',
  already_delivered: '此工作线已交付，其分支和基础分支不能再更改。如需更换，请新建一条工作线。',
  not_merged: '只能撤回已合并的任务。如果不再需要此任务，请取消它。',
  revert_conflict: '之后的工作修改了相同的行。请先撤回那些工作，或添加一个任务来撤销此更改。',
  not_checked:
    '这些工作尚未通过检查，因此没有交付。请打开检查任务；如果检查失败，重试即可交给智能体修复。',
  no_forge: '此项目未连接代码托管平台。维护者可在项目设置的“拉取请求”中连接。',
  no_pull_request: '此工作线还没有拉取请求，请先创建一个。',
  pull_request_closed: '此拉取请求已不再开启。请在平台上重新打开，或新建一条工作线。',
  no_feedback: '没有待处理的评论或失败的检查。如需其他更改，请添加任务。',
  push_refused:
    '仓库拒绝了推送，工作没有丢失。请检查令牌的写入权限、受保护分支和推送规则，然后重新交付。',
  forge_token_refused:
    '代码托管平台拒绝了令牌，它可能已过期或缺少权限。请在项目设置的“拉取请求”中更换。',
  forge_refused: '代码托管平台拒绝了此请求，工作没有丢失。请按其提示修正后重试。',
  forge_rate_limited: '令牌已达到代码托管平台的请求频率上限。请稍后重试。',
  forge_unavailable:
    '代码托管平台没有响应，工作没有丢失。请稍后重试；如果问题持续，请检查 API 地址。',
  oidc_unavailable: '无法使用此身份提供方，请检查签发方地址。',
  no_preview_command: '此项目没有预览命令。维护者可以在项目设置中添加。',
  no_preview_address: '在此服务器上，预览需要独立的主机名。管理员可以设置 RUMO_PREVIEW_URL。',
  nothing_to_preview: '此任务尚未开始，还没有文件。',
  too_many_previews: `此服务器已在运行 ${limits.previewsInAll} 个预览，达到上限。请停止一个，或稍后重试。`,
  preview_unavailable: '此预览没有响应，请查看其日志。',
  queue_full: `队列已满：最多可有 ${limits.queuedTurns} 条消息排队，每个项目最多可有 ${limits.openTasks} 个未完成的任务。请等待或停止智能体，或合并、取消部分任务。`,
  too_many_pins: `你已置顶 ${limits.pinnedSessions} 个会话，请先取消置顶一个。`,
  stale_run: '此次运行已结束。请重新加载页面查看最新状态。',
  file_empty: '文件是空的。',
  file_too_large: `文件超过 ${limits.attachmentBytes / 1024 / 1024} MB。请换一个小一些的，或只发送相关部分。`,
  file_unsupported: '文件不是图片（PNG、JPEG、GIF 或 WebP）、PDF 或文本。请另存为其中一种格式。',
  body_too_large: `内容超过 ${count(limits.bodyBytes, '字节')}，请精简后再发送。`,
  unsupported_media_type: '请求不是 UTF-8 编码的 JSON。请重新加载页面后重试。',
  idempotency_key_reused: '此请求的标识已被另一个请求使用。请重新加载页面后重试。',
  repository_unavailable: '无法访问仓库，请检查地址和权限。',
  file_unreadable: '无法显示此文件，请在你的本地副本中打开。',
  rate_limited: '请求过于频繁。请等待一分钟后重试。',
  database_unavailable: 'Rumo 暂时无法连接数据库。请稍后重试。',
  storage_full: '服务器磁盘已满，此内容未保存。请释放空间后重试。',
  internal_error: 'Rumo 出错了。请重试；如果问题持续，请查看服务器日志。',
} satisfies Record<ProblemCode, string>;

const faults = {
  required: () => '请填写此项。',
  too_short: (limit) => `至少需要 ${count(limit, '个字符')}。`,
  too_long: (limit) => `不能超过 ${count(limit, '个字符')}。`,
  too_small: (limit) => `不能小于 ${format.number(limit)}。`,
  too_big: (limit) => `不能大于 ${format.number(limit)}。`,
  not_a_number: () => '请输入有效的数字。',
  not_an_email: () => '请输入有效的邮箱地址。',
  not_an_address: () => '请输入 http 或 https 地址，且不含密码或查询参数。',
  not_a_host: () => '请输入主机名，例如 packages.example.com。',
  not_a_domain: () => '请输入域名，例如 example.com，不要包含用户名或 *。',
  not_https: () => '请输入 https 地址。',
  not_a_key: () => '密钥只能包含可见的 ASCII 字符，请重新复制。',
  enter_again: () => '更改服务器或命令后，需要重新输入密钥。',
} satisfies Record<NonNullable<FieldError['code']>, (limit: number) => string>;

/** Faults that come without a code, in fields that have only one such fault. */
const faultsByField = new Map([
  ['email', problems.email_taken],
  ['currentPassword', '当前密码不正确。'],
  ['baseBranch', '请输入仓库中已有的分支。'],
]);

const withDetail = (message: string, detail: string): string => `${message}详情：${detail}`;

export function fieldError({ field, code, limit = 0, message }: FieldError): string {
  if (code) return faults[code](limit);
  if (field === 'source') return withDetail(problems.repository_unavailable, message);
  return faultsByField.get(field) ?? withDetail('此值无效。', message);
}

export function problem({ code, detail, errors }: Problem): string {
  if (code === 'invalid_request' && errors?.length)
    return errors.map((error) => `${error.field}：${fieldError(error)}`).join(' ');
  if (hasOwnDetail(code)) return withDetail(problems[code], detail);
  // A server that was updated since this tab was opened may send a code that is not listed.
  return problems[code] ?? detail;
}
