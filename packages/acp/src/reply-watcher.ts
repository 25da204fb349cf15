import { z } from 'zod';
import type { SessionUpdate } from './protocol.ts';

const maxErrorCharacters = 2000;

const codexStatus = z
  .object({ codex: z.object({ threadStatus: z.object({ type: z.string() }) }) })
  .transform(({ codex }) => codex.threadStatus.type);

/** Codex reports most errors as a change of status and then a reply, and ends its turn as if all were well. */
export class ReplyWatcher {
  /** What it has said since it failed, or `null` if it has not. */
  error: string | null = null;

  /** Says whether the update is part of an error, and so not of the reply. */
  takes(update: SessionUpdate): boolean {
    const status = codexStatus.safeParse(update['_meta']).data;
    if (status === 'systemError') this.error ??= '';
    if (status === 'active') this.error = null;
    if (this.error === null || update.sessionUpdate !== 'agent_message_chunk') return false;
    if (update.content.type === 'text')
      this.error = (this.error + update.content.text).slice(0, maxErrorCharacters);
    return true;
  }
}
