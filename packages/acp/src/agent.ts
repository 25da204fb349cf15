import { addAbortListener } from 'node:events';
import path from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import {
  client,
  type ClientContext,
  type ContentBlock,
  type InitializeRequest,
  type LoadSessionRequest,
  type NewSessionRequest,
  PROTOCOL_VERSION,
  RequestError,
} from '@agentclientprotocol/sdk';
import { excerpt, type FailureCode, type FailureError, toStorable } from '@rumo/contract';
import { furnishHome } from './agent-home.ts';
import { AgentProcess } from './agent-process.ts';
import { chooseOption } from './choose-option.ts';
import { type AgentError, explainError } from './explain-error.ts';
import { type Launch, launchAgent } from './launch.ts';
import { agentIn, type Preset, presetOf } from './presets.ts';
import type { PromptResponse, SessionUpdate, StdioServer, ToolCallUpdate } from './protocol.ts';
import { Replay } from './replay.ts';
import { ReplyWatcher } from './reply-watcher.ts';

const graceMs = 1000;
/** Some agents replay a session's history after they have answered that it is loaded. */
const replayEndsAfterMs = 300;

export interface AgentListener {
  onUpdate(update: SessionUpdate): void;
  /** Says whether the call may go ahead, this once. */
  onPermission(call: ToolCallUpdate): Promise<boolean>;
}

export interface OpenedSession {
  sessionId: string;
  replay?: Replay;
}

/** A running agent, which has one session. */
export class Agent {
  readonly #launch: Launch;
  readonly #preset: Preset | undefined;
  readonly #process: AgentProcess;
  readonly #peer: ClientContext;
  /** Rejects when there is no point in waiting any longer. */
  readonly #over: Promise<never>;
  #listener: AgentListener | null = null;
  #sessionId = '';
  #canLoad = false;
  title: string;
  takesPictures = false;

  constructor(launch: Launch, preset: Preset | undefined, process: AgentProcess) {
    this.#launch = launch;
    this.#preset = preset;
    this.#process = process;
    this.title = preset?.name ?? path.basename(agentIn(launch.connection));
    const { signal } = launch;
    this.#over = Promise.race([
      process.fault,
      new Promise<never>((_resolve, reject) =>
        addAbortListener(signal, () => reject(signal.reason)),
      ),
    ]);
    this.#over.catch(() => {});

    // No `fs` or terminal method is offered or answered: they would act outside the sandbox.
    this.#peer = client({ name: 'rumo' })
      .onNotification('session/update', ({ params }) => {
        if (params.sessionId === this.#sessionId) this.#listener?.onUpdate(params.update);
      })
      .onRequest('session/request_permission', async ({ params: { toolCall, options } }) => {
        const isAllowed = await process.whileWaiting(
          this.#listener?.onPermission(toolCall) ?? Promise.resolve(false),
        );
        const chosen = chooseOption(options, isAllowed);
        return {
          outcome: chosen
            ? { outcome: 'selected', optionId: chosen.optionId }
            : { outcome: 'cancelled' },
        };
      })
      .connect(process.stream).agent;
  }

  async greet(): Promise<void> {
    const clientCapabilities = {
      fs: { readTextFile: false, writeTextFile: false },
      terminal: false,
    };
    const params: InitializeRequest = { protocolVersion: PROTOCOL_VERSION, clientCapabilities };
    const answer = await this.#await(this.#peer.request('initialize', params));
    if (answer.protocolVersion !== PROTOCOL_VERSION) {
      throw await this.failure(
        'agent_protocol',
        `It speaks version ${answer.protocolVersion}, and Rumo version ${PROTOCOL_VERSION}.`,
      );
    }
    this.#canLoad = answer.agentCapabilities?.loadSession ?? false;
    this.takesPictures = answer.agentCapabilities?.promptCapabilities?.image ?? false;
    const { title, name, version } = answer.agentInfo ?? {};
    const called = this.#preset?.name ?? (title || name || this.title);
    this.title = toStorable(excerpt([called, version].filter(Boolean).join(' '), 100));
    const methodId = this.#preset?.keyMethod;
    if (methodId && this.#launch.connection.apiKey)
      await this.#await(this.#peer.request('authenticate', { methodId }));
  }

  /** Loads the session `earlierId` if it can, and otherwise opens a new one, which has no `replay`. */
  async openSession(mcpServers: StdioServer[], earlierId?: string): Promise<OpenedSession> {
    const { folder: cwd, canWrite } = this.#launch.access;
    const params: NewSessionRequest = { cwd, mcpServers, _meta: this.#preset?.sessionMeta };
    const loaded =
      earlierId !== undefined && this.#canLoad
        ? await this.#load({ ...params, sessionId: earlierId })
        : undefined;
    const { sessionId } = loaded ?? (await this.#await(this.#peer.request('session/new', params)));
    this.#sessionId = sessionId;

    const modeId = this.#preset?.modes?.[canWrite ? 'writing' : 'reading'];
    // A version that lacks the mode asks more or less often. The sandbox holds either way.
    if (modeId)
      await this.#await(
        this.#peer.request('session/set_mode', { sessionId, modeId }).catch(() => null),
      );
    return loaded ?? { sessionId };
  }

  /** Only what the agent says from now until it answers reaches `listener`, so nothing that it replays does. */
  async prompt(
    text: string,
    listener: AgentListener,
    pictures: readonly { mediaType: string; data: Uint8Array }[] = [],
  ): Promise<PromptResponse> {
    const watcher = new ReplyWatcher();
    const images = pictures.map(({ mediaType: mimeType, data }): ContentBlock => ({
      type: 'image',
      mimeType,
      data: Buffer.from(data).toString('base64'),
    }));
    const answer = await this.#send([{ type: 'text', text }, ...images], {
      onUpdate(update) {
        if (!watcher.takes(update)) listener.onUpdate(update);
      },
      onPermission: (call) => listener.onPermission(call),
    });
    if (watcher.error !== null) throw await this.#explain({ message: watcher.error.trim() });
    return answer;
  }

  /** While it waits for Rumo, its silence is no fault. */
  whileWaiting<Result>(wait: Promise<Result>): Promise<Result> {
    return this.#process.whileWaiting(wait);
  }

  /** A failure that says `what`, and shows the end of the agent's stderr. */
  failure(code: FailureCode, what = ''): Promise<FailureError> {
    return this.#process.failure(code, what);
  }

  async #send(prompt: ContentBlock[], listener: AgentListener): Promise<PromptResponse> {
    const sessionId = this.#sessionId;
    this.#listener = listener;
    const answer = this.#peer.request('session/prompt', {
      sessionId,
      prompt,
    });
    try {
      return await this.#await(answer);
    } finally {
      if (this.#launch.signal.aborted) {
        await Promise.race([
          Promise.allSettled([this.#peer.notify('session/cancel', { sessionId }), answer]),
          setTimeout(graceMs),
        ]);
      }
      // Updates that came just before the answer are still being handed over.
      await setImmediate();
      this.#listener = null;
    }
  }

  async #load(params: LoadSessionRequest): Promise<OpenedSession | undefined> {
    const { sessionId } = params;
    const replay = new Replay();
    this.#sessionId = sessionId;
    this.#listener = {
      onUpdate: (update) => replay.hear(update),
      onPermission: () => Promise.resolve(false),
    };
    const isLoaded = await this.#await(
      this.#peer.request('session/load', params).then(
        () => true,
        () => false,
      ),
    );
    for (let seen = -1; isLoaded && seen !== replay.updateCount;) {
      seen = replay.updateCount;
      await this.#await(setTimeout(replayEndsAfterMs));
    }
    this.#listener = null;
    // Qwen Code loads a session that it does not have as an empty one.
    return isLoaded && replay.hasWork ? { sessionId, replay } : undefined;
  }

  async #await<Result>(request: Promise<Result>): Promise<Result> {
    try {
      return await Promise.race([request, this.#over]);
    } catch (error) {
      throw error instanceof RequestError ? await this.#explain(error) : error;
    }
  }

  #explain(error: AgentError): Promise<FailureError> {
    const { code, detail } = explainError(error, this.#launch.connection, this.#preset);
    // Once the cause is known, a known agent's stderr only buries the advice.
    const showsStderr = code === 'agent_error' || !this.#preset;
    return this.#process.failure(code, detail, { showsStderr });
  }
}

/** Starts an agent, and ends it when `work` is done. So none is ever idle. */
export async function withAgent<Result>(
  launch: Launch,
  work: (agent: Agent) => Promise<Result>,
): Promise<Result> {
  const preset = presetOf(launch.connection);
  // A connection with a key or a server of its own has no use for the account's login, and might overwrite it.
  const { apiKey, baseUrl } = launch.connection;
  const removeCopies = await furnishHome(launch.access.home, {
    ...preset,
    ...((apiKey || baseUrl) && { login: undefined }),
  });
  let process: AgentProcess | undefined;
  try {
    process = new AgentProcess(await launchAgent(launch, preset), launch);
    const agent = new Agent(launch, preset, process);
    await agent.greet();
    return await work(agent);
  } finally {
    await process?.end(graceMs);
    await removeCopies();
  }
}
