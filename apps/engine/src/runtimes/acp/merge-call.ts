import type { ToolCallUpdate } from '@rumo/acp';
import { z } from 'zod';

export const maxTextCharacters = 20_000;

/** All that an agent has said of one call. */
export interface KnownCall extends ToolCallUpdate {
  /** Codex sends a command's output in pieces, outside the protocol's own fields. */
  printed?: string;
  exitCode?: number;
}

const piece = z.object({ data: z.string() }).optional().catch(undefined);
const terminal = z
  .object({
    terminal_output: piece,
    terminal_output_delta: piece,
    terminal_exit: z.object({ exit_code: z.int() }).optional().catch(undefined),
  })
  .catch({});

/** An update holds only what has changed. A diff stays when a result takes its place. */
export function mergeCall(known: KnownCall | undefined, update: ToolCallUpdate): KnownCall {
  const call: KnownCall = {
    ...known,
    ...Object.fromEntries(
      Object.entries(update).filter(([, value]) => value !== null && value !== undefined),
    ),
    toolCallId: update.toolCallId,
  };
  if (update.content?.every(({ type }) => type !== 'diff'))
    call.content = [
      ...update.content,
      ...(known?.content ?? []).filter(({ type }) => type === 'diff'),
    ];

  const meta = terminal.parse(update['_meta']);
  const more = meta.terminal_output_delta ?? meta.terminal_output;
  // Twice the limit, which counts code points, so that a cut is still marked as one.
  if (more) call.printed = ((call.printed ?? '') + more.data).slice(0, maxTextCharacters * 2 + 1);
  if (meta.terminal_exit) call.exitCode = meta.terminal_exit.exit_code;
  return call;
}
