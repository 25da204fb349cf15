/**
 * Servers of one protocol disagree on what a history must hold, and any of them may be behind any
 * address. Each says what it wants when it refuses a request, which costs nothing.
 */
const wordings = {
  // Anthropic, OpenAI and Gemini, when the instructions, the tools or the account have changed.
  staleSignatures:
    /invalid `?signature|(invalid|corrupted) thought.signature|encrypted.content|thinking.* cannot be modified/i,
  // Gemini, of calls that another model made.
  needsSignatures: /missing a `?thought_signature/i,
  // DeepSeek and Kimi, of answers that came without reasoning.
  needsReasoning: /reasoning_content.*(passed back|is missing)|missing `?reasoning_content/i,
  // Groq, Cerebras and Mistral.
  refusesReasoning:
    /messages.*\breasoning\w*.*(unsupported|not permitted|not allowed)|(unknown|unrecognized).*\breasoning(_content|_details)?\b/is,
  // Mistral, and the chat templates of many local models.
  needsAlternation: /role 'user' after role 'tool'|roles must alternate/i,
  // Ollama, llama.cpp, vLLM, LM Studio, OpenRouter, OpenAI, DeepSeek and Groq, of a model that reads only text.
  cannotSee:
    /(support|required for) image input|image inputs? (is|are) not supported|(not|n't) support (images\b|vision|multi-?modal)|not a multi-?modal|image_url is only supported|unknown variant .?image_url|content.? must be a string/i,
};
/** `refusedPictures` is a guess, for one question whose refusal names no cause. */
export type Quirk = keyof typeof wordings | 'refusedPictures';

export const seesPictures = (quirks: Set<Quirk>): boolean =>
  !quirks.has('cannotSee') && !quirks.has('refusedPictures');

const learned = new Map<string, Quirk[]>();

export function quirksOf(source: string): Set<Quirk> {
  return new Set(learned.get(source));
}

/** Adds what a refusal asks for to `quirks`, and says whether that was news. */
export function learnQuirk(source: string, quirks: Set<Quirk>, refusal: string): boolean {
  const quirk = (Object.keys(wordings) as (keyof typeof wordings)[]).find((each) =>
    wordings[each].test(refusal),
  );
  if (!quirk || quirks.has(quirk)) return false;
  quirks.add(quirk);
  // Stale signatures are a fact about one conversation, and the others about the server.
  if (quirk !== 'staleSignatures') learned.set(source, [...quirksOf(source), quirk]);
  return true;
}
