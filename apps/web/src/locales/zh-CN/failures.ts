import type { blockers as EnglishBlockers, failures as English } from '../en/failures.ts';

export const failures: typeof English = {
  no_connection: '尚未连接模型。请管理员在“设置”中添加连接，然后重试。',
  no_model: '此连接未指定模型。管理员可在“设置”中选择。',
  key_refused: '模型服务器拒绝了 API 密钥。管理员可在“设置”中更正。',
  model_not_found: '服务器上没有此模型。管理员可在“设置”中检查模型名称和服务器地址。',
  rate_limited: '模型服务器正在限流，或账户余额不足。请稍后重试。',
  unreachable: '无法连接模型服务器。请确认它正在运行且地址正确。',
  stream_cut: '与模型的连接在回复途中断开。请重试以获取完整回复。',
  timed_out:
    '模型服务器长时间没有响应。请确认它正在运行，然后重试。管理员可以在连接中延长等待时间。',
  empty_reply: '模型的回复为空。请重试，或换一种问法。',
  reply_too_long:
    '回复达到长度上限，已被截断。可以让模型继续，或让它简短一些。管理员可以在连接中提高上限。',
  context_overflow:
    '即使略去之前的对话，内容仍超出模型的上下文。请缩短内容，或改用上下文更大的模型。',
  step_limit: '智能体已用完本轮的步数，但尚未完成。可以让它继续，或缩小问题范围。',
  repeating: '智能体反复进行同一个调用，结果始终相同，Rumo 已将其停止。请告诉它该怎么做。',
  not_a_model_api: '该地址不是模型 API。管理员可在“设置”中检查地址及其路径。',
  cannot_call_tools:
    '此模型没有调用工具，或把调用写成了文本，因此工具都没有执行。管理员可以换用支持工具调用的模型，或在其服务器上启用工具调用。',
  provider_error: '模型服务器报错。请重试；如果问题持续，管理员可在“设置”中测试连接。',
  agent_missing: '运行它的机器上未安装此编程智能体。请安装，或请管理员在“设置”中更正其命令。',
  agent_login_required:
    '编程智能体尚未登录。请在运行它的机器上以运行 Rumo 的账号登录，或请管理员在“设置”中为其提供密钥。',
  agent_crashed: '编程智能体意外退出。请重试；如果问题持续，管理员可在“设置”中测试。',
  command_limit:
    '某条命令或编程智能体超出了内存、进程或磁盘限制，已被终止。管理员可以在“设置 → 引擎”中提高限制，然后重试。',
  agent_hung: '编程智能体停止响应，已被终止。请重试，或在项目设置中延长命令超时时间。',
  agent_invalid_output:
    '编程智能体的输出不符合 Agent Client Protocol。管理员可在“设置”中检查其参数。',
  agent_protocol: '编程智能体使用的 Agent Client Protocol 版本不同。请更新该智能体或 Rumo。',
  agent_error: '编程智能体报错。请重试；如果问题持续，管理员可在“设置”中测试。',
  no_sandbox:
    '编程智能体只能在沙箱中运行，但运行它的机器上没有可用的沙箱。在 Linux 上，请安装 bubblewrap 并允许它创建用户命名空间。',
  repository_unavailable: '无法读取仓库。',
  internal_error: 'Rumo 在本轮对话中出错。请重试；如果问题持续，请查看服务器日志。',
  task_cap_reached: '此任务已达到某项上限。请维护者在项目设置中调高，然后重试。',
  project_cap_reached: '此项目已达到某项上限。请维护者在项目设置中调高，然后重试。',
  setup_failed: '项目的初始化命令失败。请维护者在项目设置中更正，然后重试。',
  command_denied: '项目的初始化或检查命令被拒绝，任务无法继续。重试后会再次请求批准。',
};

export const blockers: typeof EnglishBlockers = {
  ...failures,
  stopped: '已停止。重试或发送消息后，智能体会从停下的地方继续。',
  interrupted: 'Rumo 在此任务期间连续停止了四次。请重试以继续。',
  question: '智能体需要你做一个决定。',
  check_failed: '检查未通过，智能体也没能修好。请告诉它该怎么做，或重试。',
  conflict_unresolved: '智能体在文件中留下了冲突标记。请告诉它保留哪些内容，或重试。',
  worktree_edited:
    '此任务工作树中的文件在检查之后被修改过，因此没有合并。修改已保留，可在“更改”中查看。请重新检查后再合并。',
  dependency_cancelled: '此任务依赖的一个任务已取消。重试即可跳过该依赖继续。',
};
