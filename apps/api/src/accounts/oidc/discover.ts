import { excerpt, isPrivateChannel, toStorable } from '@rumo/contract';
import { z } from 'zod';
import { RumoError } from '../../platform/errors.ts';

const deadlineMs = 10_000;

const endpoint = z.string().refine(isPrivateChannel);
const discovery = z.object({
  issuer: z.string(),
  authorization_endpoint: endpoint,
  token_endpoint: endpoint,
  jwks_uri: endpoint,
  userinfo_endpoint: endpoint.optional(),
  token_endpoint_auth_methods_supported: z.array(z.string()).optional(),
});
export type Discovery = z.output<typeof discovery>;

/** Goes through `HTTPS_PROXY`, as calls to models and forges do, and does not wait for ever. */
export const fetchFromIssuer: typeof fetch = async (url, init) => {
  const { fetchFromProvider } = await import('@rumo/models/http');
  return fetchFromProvider(url, { ...init, signal: AbortSignal.timeout(deadlineMs) });
};

/** Providers differ on whether an issuer ends with a slash, and people do not type it. */
const withoutSlash = (issuer: string): string => issuer.replace(/\/$/, '');

export const isSameIssuer = (one: string, other: string): boolean =>
  withoutSlash(one) === withoutSlash(other);

export const discoveryUrlOf = (issuer: string): string =>
  `${withoutSlash(issuer)}/.well-known/openid-configuration`;

function rootCauseOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause ? rootCauseOf(error.cause) : error.message || error.name;
}

/** What a provider says of itself. better-auth reads the same document, but cannot say what was wrong with it. */
export async function discover(issuer: string): Promise<Discovery> {
  const url = discoveryUrlOf(issuer);
  const refuse = (why: string): never => {
    throw new RumoError('oidc_unavailable', `${url} ${why}`);
  };
  const answer = await fetchFromIssuer(url).catch((error: unknown) =>
    refuse(`did not answer (${rootCauseOf(error)}). Check the issuer, and that Rumo can reach it.`),
  );
  const { data } = discovery.safeParse(await answer.json().catch(() => null));
  if (!answer.ok) return refuse(`answered ${answer.status}. Check the issuer.`);
  if (!data)
    return refuse('does not describe an OpenID Connect provider on https. Check the issuer.');
  if (isSameIssuer(data.issuer, issuer)) return data;
  return refuse(`says that its issuer is ${toStorable(excerpt(data.issuer, 200))}. Use that one.`);
}
