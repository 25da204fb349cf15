import { limits, oidcPaths, type OidcRefusal } from '@rumo/contract';
import { type Request, type RequestHandler, Router } from 'express';
import type { Context } from '../../platform/context.ts';
import { RumoError } from '../../platform/errors.ts';
import { rateLimit } from '../../platform/http/rate-limit.ts';
import type { Auth } from '../auth.ts';
import { cookieHeaders } from '../sign-in.ts';
import type * as providerAuth from './provider-auth.ts';

/** A browser is always sent back here, and the page remembers where the person was going. So no redirect is open. */
const signInPage = '/sign-in';

const ownRefusals: OidcRefusal[] = [
  'unverified',
  'not_invited',
  'needs_password',
  'linked_to_another',
  'disabled',
];

/** By the code of better-auth, of the provider or of Rumo. */
const refusals = new Map<string, OidcRefusal>([
  ...ownRefusals.map((each) => [each, each] as const),
  ['state_not_found', 'expired'],
  ['state_mismatch', 'expired'],
  ['state_invalid', 'expired'],
  ['access_denied', 'denied'],
  ['invalid_code', 'client_refused'],
  ['email_not_found', 'no_email'],
  ['oauth_provider_not_found', 'unreachable'],
  ['oidc_unavailable', 'unreachable'],
  ['rate_limited', 'too_many'],
]);

/** Without a public address, `checkOrigin` has let only this machine's own names through. */
export function redirectUriFor({ headers }: Request, publicUrl: URL | undefined): string {
  return new URL(oidcPaths.callback, publicUrl ?? `http://${headers.host}`).href;
}

type Step = (
  steps: typeof providerAuth,
  visit: providerAuth.Visit,
  request: Request,
) => Promise<{ cookies: string[]; location: string }>;

/** The two addresses that a browser passes through. Nothing else of better-auth's can be reached. */
export function serveOidcSignIn(ctx: Context, auth: Auth, publicUrl: URL | undefined): Router {
  // Anyone may ask, and each request makes Rumo call the provider.
  const limit = rateLimit(limits.oidcRequests, 'sign-in requests');

  const refused = (refusal: OidcRefusal): string => `${signInPage}?refusal=${refusal}`;
  function failed(code: string, more: object = {}): string {
    ctx.log.warn({ code, ...more }, 'A sign-in through the provider was refused');
    return refused(refusals.get(code) ?? 'failed');
  }

  function serve(step: Step): RequestHandler {
    return async (request, response) => {
      try {
        await limit.spend(request.ip ?? '');
        const provider = await ctx.db.oidcProvider.findFirst();
        if (!provider) return response.redirect(refused('not_set_up'));
        const clientSecret = ctx.secrets.unseal(provider.sealedClientSecret);
        if (!clientSecret) return response.redirect(refused('secret_lost'));

        const redirectUri = redirectUriFor(request, publicUrl);
        const headers = cookieHeaders(request.headers);
        const visit = { provider, clientSecret, redirectUri, headers };
        const { cookies, location } = await step(
          await import('./provider-auth.ts'),
          visit,
          request,
        );
        response.append('Set-Cookie', cookies).redirect(location);
      } catch (error) {
        response.redirect(
          failed(error instanceof RumoError ? error.code : 'error', { err: error }),
        );
      }
    };
  }

  const start = serve(async ({ startSignIn }, visit) => {
    const { headers } = await startSignIn(ctx, auth, visit);
    const location = headers.get('Location') ?? failed('oauth_provider_not_found');
    return { cookies: headers.getSetCookie(), location };
  });
  const finish = serve(async ({ finishSignIn }, visit, request) => {
    const query = Object.fromEntries(new URL(request.url, visit.redirectUri).searchParams);
    const { headers } = await finishSignIn(ctx, auth, visit, query);
    const error = new URL(headers.get('Location') ?? '').searchParams.get('error');
    return { cookies: headers.getSetCookie(), location: error ? failed(error) : signInPage };
  });
  return Router().get(oidcPaths.start, start).get(oidcPaths.callback, finish);
}
