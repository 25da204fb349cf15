const minute = 60_000;
/** Every forge renews its allowance within an hour, so a longer wait comes from a wrong clock. */
const longestPause = 60 * minute;

function millisecondsAskedFor(headers: Headers, isSpent: boolean): number {
  // The forge's times are measured against its own clock, which may differ from this machine's.
  const now = Date.parse(headers.get('date') ?? '') || Date.now();
  const retryAfter = headers.get('retry-after');
  if (retryAfter) return Number(retryAfter) * 1000 || Date.parse(retryAfter) - now;
  const reset = isSpent && (headers.get('x-ratelimit-reset') ?? headers.get('ratelimit-reset'));
  if (!reset) return minute;
  // GitHub and GitLab give a time, and gateways in front of a forge give the seconds that are left.
  return Number(reset) * 1000 - (Number(reset) > 1e9 ? now : 0);
}

/** When the forge next takes a request, if this answer asks for a pause. `words` are those of a refusal. */
export function pauseAfter({ status, headers }: Response, words: string): Date | null {
  const remaining = headers.get('x-ratelimit-remaining') ?? headers.get('ratelimit-remaining');
  const isSpent = remaining === '0';
  // GitHub answers 403 to a burst of requests, at times with no header to say so.
  const isBurst = status === 403 && (headers.has('retry-after') || /rate limit/i.test(words));
  if (!isSpent && !isBurst && status !== 429) return null;
  const asked = millisecondsAskedFor(headers, isSpent);
  const pause = Number.isNaN(asked) ? minute : Math.min(Math.max(asked, 1000), longestPause);
  return new Date(Date.now() + pause);
}
