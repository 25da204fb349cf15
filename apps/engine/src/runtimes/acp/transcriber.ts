import { randomUUID } from 'node:crypto';
import type { PromptResponse, SessionUpdate, ToolCallUpdate } from '@rumo/acp';
import {
  FailureError,
  type FragmentChannel,
  limits,
  type RunEvent,
  type TokenUsage,
  toStorable,
} from '@rumo/contract';
import type { Call } from '../../history/history.ts';
import { RunWriter } from '../../runs/run-writer.ts';
import { isAction, type Toolbox } from '../../tools/tool.ts';
import { isSameCall } from './awaited-call.ts';
import { bounded, describeCall, rumoToolIn } from './describe-call.ts';
import { describeResult } from './describe-result.ts';
import { type KnownCall, mergeCall } from './merge-call.ts';
import { readUsage } from './read-usage.ts';

interface LoggedCall {
  seq: Promise<number>;
  callId: string;
  showsChange: boolean;
}

interface OpenCall {
  call: KnownCall;
  /** Its `tool.called` event, once that has been asked for. */
  logged?: LoggedCall;
  hasEnded?: true;
}

interface Setting {
  writer: RunWriter;
  folder: string;
  tools: Toolbox;
  usedBy: { connectionId: string; model: string };
  /** A call that was approved after its agent had been ended. When it is made again, it is not logged again. */
  approvedCall?: Call;
  /** Called between the agent's steps. If it throws, or a write fails, so does the turn. */
  beforeStep: (steps: number) => Promise<void>;
  fail: (error: unknown) => void;
}

const planMarks: Record<string, string> = { completed: '[x]', in_progress: '[>]' };

function hasDiff({ content }: KnownCall): boolean {
  return content?.some(({ type }) => type === 'diff') ?? false;
}

/** Turns what an agent reports into the events that Rumo's own loop writes. */
export class Transcriber {
  readonly #setting: Setting;
  readonly #calls = new Map<string, OpenCall>();
  #approvedCall: Call | undefined;
  #text = { reasoning: '', reply: '' };
  #tokens: TokenUsage = { inputTokens: 0, outputTokens: 0 };
  #reportsEachStep = false;
  #steps = 0;
  #isStepCounted = false;
  /** The writer keeps events in order, so all are stored once this one is. */
  #lastWrite: Promise<unknown> = Promise.resolve();
  /** Whether it has said anything since its last tool call. */
  hasReplied = false;
  /** Whether it has done anything that the person sees. */
  hasActed = false;

  constructor(setting: Setting) {
    this.#setting = setting;
    this.#approvedCall = setting.approvedCall;
  }

  hear(update: SessionUpdate): void {
    const usage = readUsage(update);
    if (usage) this.#count(usage);
    this.#reportsEachStep ||= usage !== undefined;

    if (
      update.sessionUpdate === 'agent_message_chunk' ||
      update.sessionUpdate === 'agent_thought_chunk'
    ) {
      if (update.content.type === 'text')
        this.#say(
          update.sessionUpdate === 'agent_message_chunk' ? 'reply' : 'reasoning',
          update.content.text,
        );
    } else if (
      update.sessionUpdate === 'tool_call' ||
      update.sessionUpdate === 'tool_call_update'
    ) {
      // Some models number their calls from the start in every step.
      if (update.sessionUpdate === 'tool_call' && this.#calls.get(update.toolCallId)?.hasEnded)
        this.#calls.delete(update.toolCallId);
      this.#follow(update);
    } else if (update.sessionUpdate === 'plan') {
      const checklist = update.entries
        .map(({ status, content }) => `${planMarks[status] ?? '[ ]'} ${content}`)
        .join('\n');
      const toolCallId = randomUUID();
      this.#flushText();
      void this.#write({
        type: 'tool.called',
        payload: { callId: toolCallId, name: 'update_checklist', input: {} },
      });
      void this.#write({
        type: 'tool.returned',
        payload: {
          callId: toolCallId,
          output: bounded(checklist),
          failed: false,
        },
      });
    }
  }

  /** Logs a call that the agent asks permission for. Gives all that is known of it, and its `seq`. */
  async hearRequest(update: ToolCallUpdate): Promise<{ call: ToolCallUpdate; seq: number }> {
    const open = this.#merge(update);
    return { call: open.call, seq: await this.#announce(open).seq };
  }

  /** Logs the call of one of Rumo's tools that is under way, if the agent has reported it, and gives its `seq`. */
  async hearToolCall(name: string): Promise<number | null> {
    const open = [...this.#calls.values()].find(
      ({ call, hasEnded }) => !hasEnded && rumoToolIn(call, this.#setting.tools) === name,
    );
    return open ? this.#announce(open).seq : null;
  }

  /** Agents report a refusal in many ways, or not at all. */
  refuse({ toolCallId }: ToolCallUpdate, reason: string): void {
    this.#follow({ toolCallId, status: 'failed', content: [], rawOutput: reason });
  }

  /** Writes what is still held back. Without an `answer`, the prompt broke off. */
  async finish(answer?: PromptResponse): Promise<void> {
    this.#flushText();
    if (answer) {
      const { hasReplied } = this;
      for (const open of this.#calls.values()) this.#end(open);
      this.hasReplied = hasReplied;
      if (this.#approvedCall) {
        const { callId } = this.#approvedCall;
        this.#approvedCall = undefined;
        const output = 'This was approved, but the agent did not make the call again.';
        void this.#write({ type: 'tool.returned', payload: { callId, output, failed: true } });
      }
      const usage = readUsage(answer);
      if (usage && !this.#reportsEachStep) this.#count(usage);
      this.#recordStep();
    } else {
      for (const open of this.#calls.values())
        if (open.call.status === 'in_progress') this.#announce(open);
    }
    await this.#lastWrite;
  }

  #count(more: TokenUsage): void {
    for (const kind of Object.keys(more) as (keyof TokenUsage)[])
      this.#tokens[kind] = (this.#tokens[kind] ?? 0) + (more[kind] ?? 0);
  }

  #say(channel: FragmentChannel, piece: string): void {
    this.#text[channel] = (this.#text[channel] + piece).slice(0, limits.replyCharacters);
    if (this.#text[channel].length === limits.replyCharacters)
      this.#setting.fail(new FailureError('reply_too_long'));
    this.hasReplied ||= this.#text.reply.trim() !== '';
    this.#setting.writer.show({
      reasoning: toStorable(this.#text.reasoning),
      reply: toStorable(this.#text.reply),
    });
  }

  #flushText(): void {
    const { reasoning, reply } = this.#text;
    this.#text = { reasoning: '', reply: '' };
    if (reasoning.trim())
      void this.#write({ type: 'agent.reasoned', payload: { text: toStorable(reasoning) } });
    if (reply.trim())
      void this.#write({ type: 'agent.replied', payload: { text: toStorable(reply) } });
  }

  /** An update can come with no call before it. */
  #merge(update: ToolCallUpdate): OpenCall {
    this.#isStepCounted &&= this.#calls.has(update.toolCallId);
    const known = this.#calls.get(update.toolCallId);
    const open = { ...known, call: mergeCall(known?.call, update) };
    this.#calls.set(update.toolCallId, open);
    return open;
  }

  #follow(update: ToolCallUpdate): void {
    const open = this.#merge(update);
    const { status, kind } = open.call;
    // While a call is pending, its arguments may still be arriving. An edit's diff may come only at its end.
    if (status === 'in_progress' && (kind !== 'edit' || hasDiff(open.call))) this.#announce(open);
    if (open.hasEnded || (status !== 'completed' && status !== 'failed')) return;

    this.#end(open);
    // Calls that began together are one step. It counts when the first ends, as another may never.
    if (this.#isStepCounted) return;
    this.#isStepCounted = true;
    this.#recordStep();
    const { beforeStep, fail } = this.#setting;
    const steps = this.#steps;
    void this.#lastWrite.then(() => beforeStep(steps)).catch(fail);
  }

  #announce(open: OpenCall): LoggedCall {
    if (open.logged) return open.logged;
    this.#flushText();
    this.hasReplied = false;
    const payload = describeCall(open.call, this.#setting);
    const earlier = this.#approvedCall;
    if (earlier && isSameCall(earlier, payload)) {
      this.#approvedCall = undefined;
      open.logged = {
        seq: Promise.resolve(earlier.seq),
        callId: earlier.callId,
        showsChange: false,
      };
    } else {
      const seq = this.#write({ type: 'tool.called', payload });
      open.logged = { seq, callId: payload.callId, showsChange: hasDiff(open.call) };
    }
    return open.logged;
  }

  #end(open: OpenCall): void {
    if (open.hasEnded) return;
    open.hasEnded = true;
    const { callId, showsChange } = this.#announce(open);
    const output = describeResult(open.call, { folder: this.#setting.folder, showsChange });
    const { name } = describeCall(open.call, this.#setting);
    const failed = open.call.status !== 'completed';
    this.hasActed ||= !failed && isAction(this.#setting.tools, name);
    void this.#write({ type: 'tool.returned', payload: { callId, output, failed } });
  }

  #recordStep(): void {
    this.#steps += 1;
    void this.#write({
      type: 'usage.recorded',
      payload: { ...this.#setting.usedBy, ...this.#tokens },
    });
    this.#tokens = { inputTokens: 0, outputTokens: 0 };
  }

  #write(event: RunEvent): Promise<number> {
    const written = this.#setting.writer.write(event).then(
      ({ seq }) => seq,
      (error: unknown) => {
        this.#setting.fail(error);
        return 0;
      },
    );
    this.#lastWrite = written;
    return written;
  }
}
