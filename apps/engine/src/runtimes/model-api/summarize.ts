import { excerpt } from '@rumo/contract';
import type { Exchange } from '../../history/fold-history.ts';
import { transcribe } from '../../history/transcribe.ts';
import { askModel, type Speaker } from './ask-model.ts';

const maxCalls = 6;

const system = `Summarise this conversation about a git repository, for the assistant that will carry it on.
Keep what the person wants, what was decided, what was found and where (path:line), and what is still open.
Merge in the earlier summary if there is one. Write at most 300 words, and nothing else.`;

/**
 * Folds exchanges into a summary a piece at a time, halving the piece whenever it is itself too long
 * for the model. After `maxCalls` it gives what it has, which may be nothing.
 */
export async function summarize(
  speaker: Speaker,
  { previous, exchanges, room }: { previous: string | null; exchanges: Exchange[]; room: number },
): Promise<string | null> {
  let summary = previous;
  let unread = exchanges.map(transcribe).join('\n\n');
  let pieceLength = room;

  for (let callsLeft = maxCalls; callsLeft > 0 && unread !== ''; callsLeft -= 1) {
    // When not all of it can be read, the latest part matters most.
    unread = unread.slice(-pieceLength * callsLeft);
    const piece = unread.slice(0, pieceLength);
    const content =
      `${summary ? `Earlier summary:\n${summary}\n\n` : ''}Conversation:\n${piece}`.toWellFormed();
    const { reply, error } = await askModel(speaker, {
      system,
      messages: [{ role: 'user', content }],
    });

    if (error?.code === 'context_overflow') {
      pieceLength = Math.ceil(piece.length / 2);
    } else if (error && error.code !== 'reply_too_long') {
      throw error;
    } else {
      summary = excerpt(reply.trim(), Math.ceil(room / 4)) || summary;
      unread = unread.slice(pieceLength);
    }
  }
  return summary;
}
