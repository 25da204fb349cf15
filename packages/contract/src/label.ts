/** The eight hex digits that identify a session to people, without the `#`. */
export function tagOf(sessionId: string): string {
  return sessionId.slice(0, 8);
}

export function hashtagOf(sessionId: string): string {
  return `#${tagOf(sessionId)}`;
}

/** Reads a hashtag as people write it: with or without `#`, in any letter case. */
export function parseTag(input: string): string | null {
  return /^#?([\da-f]{8})$/.exec(input.trim().toLowerCase())?.[1] ?? null;
}

export function sessionLabel(session: { name: string | null; hashtag: string }): string {
  return session.name === null ? session.hashtag : `${session.name} · ${session.hashtag}`;
}
