/** This is also how soon an engine learns of Stop, and hangs up on the model or ends a command. */
const beatMs = 500;
/** A beat that is still unanswered after this many more were due may have been lost, so another is sent. */
const maxSkipped = 5;

/**
 * Calls `beat` again and again, until the returned function is called. It waits for each answer: with many runs,
 * beats that queued up behind each other would leave a busy API no time for anything else.
 */
export function startHeartbeat(beat: () => Promise<unknown>): () => void {
  let skipsLeft = 0;
  const timer = setInterval(() => {
    if (skipsLeft > 0) {
      skipsLeft -= 1;
      return;
    }
    skipsLeft = maxSkipped;
    void beat().finally(() => (skipsLeft = 0));
  }, beatMs);
  return () => clearInterval(timer);
}
