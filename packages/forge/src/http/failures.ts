import { z } from 'zod';
import type { ForgeSettings } from '../forge-client.ts';
import { ForgeError } from '../forge-error.ts';

const neededPermissions = {
  github:
    'the "repo" scope or, if it is fine-grained, write access to Pull requests and read access to Contents and Issues',
  gitlab: 'the "api" scope and at least the Developer role',
  gitea: 'the "write:repository" and "read:issue" scopes',
};

const hostOf = ({ apiUrl }: ForgeSettings): string => new URL(apiUrl).host;

const reason = z.union([
  z.string(),
  z.object({ message: z.string() }).transform(({ message }) => message),
  z.object({ field: z.string(), code: z.string() }).transform((e) => `${e.field} is ${e.code}`),
]);
const reasons = z
  .union([
    reason.transform((text) => [text]),
    z.array(reason),
    z
      .record(z.string(), z.array(z.string()))
      .transform((fields) =>
        Object.entries(fields).map(([key, all]) => `${key} ${all.join(', ')}`),
      ),
  ])
  .catch([]);
const refusal = z.object({
  message: reasons,
  errors: reasons,
  error: reasons,
  error_description: reasons,
});

/** The forge's own words. Only JSON is quoted, since any other page comes from something else. */
export function reasonIn(body: string, token: string): string {
  try {
    const words = Object.values(refusal.parse(JSON.parse(body))).flat();
    return words.join(': ').replaceAll(token, '[token]').replace(/\s+/g, ' ').slice(0, 300);
  } catch {
    return '';
  }
}

export function failureOf(settings: ForgeSettings, status: number, words: string): ForgeError {
  const host = hostOf(settings);
  const quote = words ? ` It said: ${words}` : '';
  if (status === 401)
    return new ForgeError(
      'token_refused',
      `${host} refused the token, which may have expired or been revoked. Make a new one there, and enter it in the project's settings.${quote}`,
    );
  if (status === 403)
    return new ForgeError(
      'refused',
      `${host} does not let the token do this in ${settings.repository}. Give the token ${neededPermissions[settings.type]}.${quote}`,
    );
  if (status === 404)
    return new ForgeError(
      'refused',
      `${host} did not find this in ${settings.repository}. Check that it still exists, that the forge's address and the repository's name are right, and that the token may see the repository.${quote}`,
    );
  if (status === 408 || status >= 500)
    return new ForgeError(
      'unavailable',
      `${host} is not working: it answered ${status}. Try again when it is back.`,
    );
  return new ForgeError(
    'refused',
    `${host} refused the request with ${status}. Put right what it objects to, then try again.${quote}`,
  );
}

export function rateLimited(settings: ForgeSettings, retryAt: Date): ForgeError {
  const time = retryAt.toISOString().slice(11, 19);
  return new ForgeError(
    'rate_limited',
    `The token has reached its limit of requests on ${hostOf(settings)}. Try again after ${time} UTC.`,
    retryAt,
  );
}

const networkFailure = z.object({ cause: z.object({ code: z.string() }) });

export function unreachable(settings: ForgeSettings, error: unknown): ForgeError {
  const host = hostOf(settings);
  const code = networkFailure.safeParse(error).data?.cause.code;
  if (code && /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(code))
    return new ForgeError(
      'unavailable',
      `The certificate of ${host} is not trusted (${code}). If your own authority signed it, start Rumo with NODE_EXTRA_CA_CERTS set to that authority's certificate.`,
    );
  const isLate = error instanceof Error && error.name === 'TimeoutError';
  const what = isLate
    ? 'did not answer in time'
    : `could not be reached${code ? ` (${code})` : ''}`;
  return new ForgeError(
    'unavailable',
    `${host} ${what}. Check that it is running and that its address is right, then try again.`,
  );
}

export function movedAway(settings: ForgeSettings, target: URL): ForgeError {
  return new ForgeError(
    'refused',
    `${hostOf(settings)} sent Rumo on to ${target.origin}, and Rumo did not follow. If the forge or the repository has moved, enter its new address in the project's settings.`,
  );
}

export function notUnderstood({ apiUrl }: ForgeSettings): ForgeError {
  return new ForgeError(
    'unavailable',
    `Rumo did not understand the answer from ${apiUrl}. Check that this is the address of the forge's API, and that the right kind of forge is chosen.`,
  );
}
