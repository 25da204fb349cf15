import type { Blocker, FailureCode } from '@rumo/contract';

export const failures = {
  no_connection: 'No model is connected. An admin can add a connection in Settings; then retry.',
  no_model: 'The connection names no model. An admin can choose one in Settings.',
  key_refused: 'The model’s server refused the API key. An admin can correct it in Settings.',
  model_not_found:
    'The server does not know this model. An admin can check its name and the server’s address in Settings.',
  rate_limited:
    'The model’s server is limiting requests, or the account is out of credit. Wait a moment, then retry.',
  unreachable:
    'The model’s server could not be reached. Check that it is running and that its address is right.',
  stream_cut:
    'The connection to the model broke in the middle of its reply. Retry to get it whole.',
  timed_out:
    'The model’s server went silent for too long. Check that it is running, then retry. An admin can let the connection wait longer.',
  empty_reply: 'The model sent an empty reply. Retry, or put the question another way.',
  reply_too_long:
    'The reply reached its length limit and was cut off. Ask the model to go on, or to be brief. An admin can raise the limit in the connection.',
  context_overflow:
    'This does not fit in the model’s context, even with earlier turns set aside. Send something shorter, or use a model with a larger context.',
  step_limit:
    'The agent used all its steps for one turn without finishing. Ask it to go on, or narrow the question.',
  repeating:
    'The agent kept making the same call and getting the same result, so Rumo stopped it. Tell it what to do instead.',
  not_a_model_api:
    'That address is not a model API. An admin can check it in Settings, its path included.',
  cannot_call_tools:
    'This model makes no tool calls, or writes them as text, so no tool runs. An admin can choose a model that can call tools, or turn tool calling on in its server.',
  provider_error:
    'The model’s server reported an error. Retry; if it persists, an admin can test the connection in Settings.',
  agent_missing:
    'The coding agent is not installed on the machine that ran it. Install it, or have an admin correct its command in Settings.',
  agent_login_required:
    'The coding agent is not logged in. Log in on the machine that ran it, as the account that runs Rumo, or have an admin give it a key in Settings.',
  agent_crashed:
    'The coding agent ended unexpectedly. Retry; if it persists, an admin can test it in Settings.',
  command_limit:
    'A command or a coding agent passed a limit on memory, processes or disk, and was ended. An admin can raise the limit in Settings → Engines; then retry.',
  agent_hung:
    'The coding agent stopped answering, and was ended. Retry, or allow more seconds for a command in the project’s settings.',
  agent_invalid_output:
    'The coding agent printed something that is not the Agent Client Protocol. An admin can check its arguments in Settings.',
  agent_protocol:
    'The coding agent speaks another version of the Agent Client Protocol. Update it, or Rumo.',
  agent_error:
    'The coding agent reported an error. Retry; if it persists, an admin can test it in Settings.',
  no_sandbox:
    'A coding agent runs only in the sandbox, and none works on the machine that ran it. On Linux, install bubblewrap and let it create user namespaces.',
  repository_unavailable: 'The repository could not be read.',
  internal_error:
    'Rumo hit an error during this turn. Retry; if it persists, see the server’s log.',
  task_cap_reached:
    'This task has reached one of its caps. A maintainer can raise it in the project’s settings; then retry.',
  project_cap_reached:
    'This project has reached one of its caps. A maintainer can raise it in the project’s settings; then retry.',
  setup_failed:
    'The project’s setup command failed. A maintainer can correct it in the project’s settings; then retry.',
  command_denied:
    'The project’s setup or check command was denied, and the task cannot go on without it. Retry to be asked again.',
} satisfies Record<FailureCode, string>;

export const blockers = {
  ...failures,
  stopped: 'Stopped. Retry, or send a message, and the agent goes on where it was.',
  interrupted: 'Rumo stopped during this task four times in a row. Retry to go on.',
  question: 'The agent needs a decision from you.',
  check_failed:
    'The check fails, and the agent did not get it to pass. Tell it what to do, or retry.',
  conflict_unresolved:
    'The agent left conflict markers in its files. Tell it what to keep, or retry.',
  worktree_edited:
    'Files in this task’s worktree were edited after its check, so it was not merged. The edits are kept, under Changes. Check it again, then merge.',
  dependency_cancelled: 'A task that this one depends on was cancelled. Retry to go on without it.',
} satisfies Record<Blocker['code'], string>;
