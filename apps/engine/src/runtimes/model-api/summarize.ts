import { excerpt } from '@rumo/contract';
import { type Exchange, textPart } from '../../history/history.ts';
import { transcribe } from '../../history/transcribe.ts';
import { speak, type Speaker, usageEvents } from './speak.ts';

const maxCalls = 6;

const system = `Summarise this conversation about a git repository, for the assistant that will carry it on.
Keep what the person wants, what was decided, what was found and where (path:line), which files were changed, what failed, and what is still to do.
Merge in any earlier summary. Write at most 300 words, and nothing else.`;

/**
 * Folds exchanges into a summary a piece at a time, halving the piece whenever it is itself too long
 * for the model. After `maxCalls` it gives what it has, which may be nothing.
 */
export async function summarize(
  speaker: Speaker,
  { previous, exchanges, room }: { previous: string | null; exchanges: Exchange[]; room: number },
): Promise<string | null> {
  const { writer } = speaker.job;
  let summary = previous;
  let unread = exchanges.map(transcribe).join('\n\n');
  let pieceLength = room;

  for (let callsLeft = maxCalls; callsLeft > 0 && unread !== ''; callsLeft -= 1) {
    // When not all of it can be read, the latest part matters most.
    unread = unread.slice(-pieceLength * callsLeft);
    const piece = unread.slice(0, pieceLength);
    const content =
      `${summary ? `Earlier summary:\n${summary}\n\n` : ''}Conversation:\n${piece}`.toWellFormed();
    await writer.assertAllowance();
    const messages = [{ role: 'user', parts: [textPart(content)] }] as const;
    const answer = await speak(speaker, { system, messages }, { isShown: false });
    writer.add(...usageEvents(speaker, answer));
    const { text, error } = answer;

    if (error?.code === 'context_overflow') {
      pieceLength = Math.ceil(piece.length / 2);
    } else if (error && error.code !== 'reply_too_long') {
      throw error;
    } else {
      summary = excerpt(text.trim(), Math.ceil(room / 4)) || summary;
      unread = unread.slice(pieceLength);
    }
  }
  return summary;
}
