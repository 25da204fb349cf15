import path from 'node:path';
import type { AcpSettings, AgentPreset } from '@rumo/contract';
import { findProgram } from '@rumo/sandbox';

/** An agent that Rumo knows how to start and to hold to a role. */
export interface Preset {
  name: string;
  command: string;
  args: string[];
  packageName: string;
  loginCommand: string;
  /** Its files under the account's home. It gets copies. */
  configuration: string[];
  login: string;
  /** How it is told of a connection's model, server and key, and of its role. */
  env(connection: AcpSettings, canWrite: boolean): Record<string, string | null | undefined>;
  /** The mode in which it asks before running a command. In the one for writing, it edits without asking. */
  modes?: { reading: string; writing: string };
  /** The way to log in that uses the connection's key. */
  keyMethod?: string;
  /** Whether it ignores a key that comes without a server and a model. */
  keyNeedsServer?: true;
  /** Variables with which it reports an error that it would otherwise retry for minutes. */
  fewRetries?: Record<string, string>;
  sessionMeta?: Record<string, unknown>;
}

const withoutVersion = (baseUrl: string | null): string | undefined =>
  baseUrl?.replace(/\/v1(beta)?$/, '');

function opencodeConfig({ baseUrl, apiKey, model }: AcpSettings, canWrite: boolean): object {
  const permission = { edit: canWrite ? 'allow' : 'ask', bash: 'ask', webfetch: 'ask' };
  if (!baseUrl || !model) return { permission, ...(model && { model }) };
  const rumo = {
    npm: '@ai-sdk/openai-compatible',
    options: { baseURL: baseUrl, apiKey },
    models: { [model]: {} },
  };
  return { permission, provider: { rumo }, model: `rumo/${model}` };
}

function codexConfig({ baseUrl, model }: AcpSettings): object {
  const rumo = { name: 'Rumo', base_url: baseUrl, env_key: 'CODEX_API_KEY', wire_api: 'responses' };
  return { ...(model && { model }), ...(baseUrl && { model_providers: { rumo } }) };
}

const presets: Preset[] = [
  {
    name: 'Claude Code',
    command: 'claude-agent-acp',
    args: [],
    packageName: '@agentclientprotocol/claude-agent-acp',
    loginCommand: 'claude /login',
    configuration: ['.claude/settings.json', '.claude/CLAUDE.md'],
    login: '.claude/.credentials.json',
    env: ({ baseUrl, apiKey, model }) => ({
      ANTHROPIC_BASE_URL: withoutVersion(baseUrl),
      ANTHROPIC_API_KEY: apiKey,
      ANTHROPIC_MODEL: model,
      // It would call its model once more after each turn, for a suggestion that nobody sees.
      CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION: 'false',
    }),
    modes: { reading: 'default', writing: 'acceptEdits' },
    fewRetries: { CLAUDE_CODE_MAX_RETRIES: '2' },
    sessionMeta: { claudeCode: { options: { settingSources: ['user'] } } },
  },
  {
    name: 'Codex',
    command: 'codex-acp',
    args: [],
    packageName: '@agentclientprotocol/codex-acp',
    loginCommand: 'codex login',
    configuration: ['.codex/config.toml', '.codex/AGENTS.md'],
    login: '.codex/auth.json',
    env: (connection) => ({
      CODEX_API_KEY: connection.apiKey,
      CODEX_CONFIG: JSON.stringify(codexConfig(connection)),
      MODEL_PROVIDER: connection.baseUrl && 'rumo',
    }),
    // Its other modes need a sandbox of its own, which cannot start inside Rumo's. In this one it never asks.
    modes: { reading: 'agent-full-access', writing: 'agent-full-access' },
    keyMethod: 'api-key',
  },
  {
    name: 'Gemini CLI',
    command: 'gemini',
    args: ['--acp'],
    packageName: '@google/gemini-cli',
    loginCommand: 'gemini',
    configuration: [
      '.gemini/settings.json',
      '.gemini/.env',
      '.gemini/GEMINI.md',
      '.gemini/google_accounts.json',
    ],
    login: '.gemini/oauth_creds.json',
    env: ({ baseUrl, apiKey, model }) => ({
      GOOGLE_GEMINI_BASE_URL: withoutVersion(baseUrl),
      GEMINI_API_KEY: apiKey,
      GEMINI_MODEL: model,
      // In a folder that it does not trust, it starts no MCP server and changes no mode.
      GEMINI_CLI_TRUST_WORKSPACE: 'true',
      GEMINI_CLI_NO_RELAUNCH: 'true',
    }),
    modes: { reading: 'default', writing: 'autoEdit' },
    keyMethod: 'gemini-api-key',
  },
  {
    name: 'opencode',
    command: 'opencode',
    args: ['acp'],
    packageName: 'opencode-ai',
    loginCommand: 'opencode auth login',
    configuration: [
      '.config/opencode/opencode.json',
      '.config/opencode/opencode.jsonc',
      '.config/opencode/AGENTS.md',
    ],
    login: '.local/share/opencode/auth.json',
    env: (connection, canWrite) => ({
      OPENCODE_CONFIG_CONTENT: JSON.stringify(opencodeConfig(connection, canWrite)),
      OPENCODE_DISABLE_PROJECT_CONFIG: '1',
      OPENCODE_DISABLE_AUTOUPDATE: '1',
    }),
    keyNeedsServer: true,
  },
  {
    name: 'Qwen Code',
    command: 'qwen',
    args: ['--acp'],
    packageName: '@qwen-code/qwen-code',
    loginCommand: 'qwen auth',
    configuration: ['.qwen/settings.json', '.qwen/.env', '.qwen/QWEN.md'],
    login: '.qwen/oauth_creds.json',
    env: ({ baseUrl, apiKey, model }) => ({
      OPENAI_BASE_URL: baseUrl,
      OPENAI_API_KEY: apiKey,
      OPENAI_MODEL: model,
      QWEN_CODE_NO_RELAUNCH: 'true',
    }),
    modes: { reading: 'default', writing: 'auto-edit' },
    keyNeedsServer: true,
  },
];

/** What these agents take their configuration from in a repository. It can name commands that they run unasked. */
export const repositoryConfiguration = [
  '.claude',
  '.codex',
  '.env',
  '.gemini',
  '.mcp.json',
  '.opencode',
  '.qwen',
  'opencode.json',
  'opencode.jsonc',
];

const launchers = /^(node|bun|bunx|npx|pnpx|env|sh|bash|python3?)$/;

/** The word of a command line that names the agent: the command, or what that is told to start. */
export function agentIn({ command, args }: AcpSettings): string {
  return (
    (launchers.test(path.basename(command)) && args.find((word) => !/^(-|\w+=)/.test(word))) ||
    command
  );
}

export function presetOf(connection: AcpSettings): Preset | undefined {
  const word = agentIn(connection);
  return presets.find(
    ({ command, packageName }) => path.basename(word) === command || word.includes(packageName),
  );
}

export function installCommand({ packageName }: Preset): string {
  return `npm install --global ${packageName}`;
}

export function listPresets(searchPath: string): AgentPreset[] {
  return presets.map((preset) => {
    const { name, command, args } = preset;
    return {
      name,
      command,
      args,
      installCommand: installCommand(preset),
      installed: findProgram(command, searchPath) !== undefined,
    };
  });
}
