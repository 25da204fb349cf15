import { toStorable } from '@rumo/contract';
import type { SessionUpdate } from './protocol.ts';

const comparedCharacters = 500;

/** Without white space, which an agent may save otherwise than it sent it. */
const endOf = (text: string): string => text.replace(/\s/g, '').slice(-comparedCharacters);

/**
 * What an agent plays back when it loads a session. An agent can end before it has saved its last turn, and
 * then loads what it has as if that were all. Only the replay shows it.
 */
export class Replay {
  updateCount = 0;
  /** Whether it holds anything that the agent said or did. */
  hasWork = false;
  /** The end of what it said after the last prompt. */
  #answer = '';

  hear(update: SessionUpdate): void {
    const { sessionUpdate } = update;
    this.updateCount += 1;
    this.hasWork ||= sessionUpdate === 'agent_message_chunk' || sessionUpdate === 'tool_call';
    if (sessionUpdate === 'user_message_chunk') this.#answer = '';
    if (sessionUpdate === 'agent_message_chunk' && update.content.type === 'text')
      this.#answer = endOf(this.#answer + update.content.text);
  }

  /** Whether it goes as far as `reply`, which may begin with a notice that was never saved, as Codex's do. */
  reaches(reply: string): boolean {
    const [saved, sent] = [toStorable(this.#answer), toStorable(endOf(reply))];
    return saved !== '' && sent !== '' && (saved.endsWith(sent) || sent.endsWith(saved));
  }
}
