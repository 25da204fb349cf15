import { generateKeyPairSync } from 'node:crypto';
import { serve } from './strict-providers/server.ts';

// The provider's own pages would fetch a font from the internet.
const loginPage = `<!doctype html><title>Provider</title>
<form><label>Subject <input name="subject"></label> <button>Continue</button> <button name="cancel" value="1">Cancel</button></form>`;

/**
 * A real OpenID Connect provider, which demands PKCE. `people` holds each subject's claims, and `settings` is what
 * an admin enters in Rumo. With `claimsInToken`, the ID token has the claims; otherwise they must be asked for.
 */
export async function startOidcProvider({ redirectUris, host, claimsInToken = false }) {
  const { default: Provider } = await import('oidc-provider');
  const people = new Map();
  const client = { client_id: 'rumo', client_secret: 'a made-up client secret: +/%' };
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const { url, server, close } = await serve(undefined, host);
  const lifetimes = ['AccessToken', 'Grant', 'IdToken', 'Interaction', 'Session'];
  const provider = new Provider(url, {
    clients: [{ ...client, redirect_uris: redirectUris }],
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    cookies: { keys: ['a made-up cookie key'] },
    claims: { email: ['email', 'email_verified'], profile: ['name'] },
    conformIdTokenClaims: !claimsInToken,
    pkce: { required: () => true },
    ttl: Object.fromEntries(lifetimes.map((name) => [name, 600])),
    features: { devInteractions: { enabled: false } },
    renderError: (context, error) => (context.body = error),
    findAccount: (_context, sub) => ({
      accountId: sub,
      claims: () => ({ sub, ...people.get(sub) }),
    }),
  });

  async function interact(request, response) {
    const form = new URL(request.url, url).searchParams;
    const accountId = form.get('subject');
    if (form.has('cancel'))
      return provider.interactionFinished(request, response, { error: 'access_denied' });
    if (!accountId) return response.setHeader('Content-Type', 'text/html').end(loginPage);
    const grant = new provider.Grant({ accountId, clientId: client.client_id });
    grant.addOIDCScope('openid email profile');
    const consent = { grantId: await grant.save() };
    return provider.interactionFinished(request, response, { login: { accountId }, consent });
  }
  const answer = provider.callback();
  server.on('request', (request, response) =>
    (request.url.startsWith('/interaction/') ? interact : answer)(request, response),
  );

  const { client_id: clientId, client_secret: clientSecret } = client;
  return { url, people, close, settings: { name: 'Acme ID', issuer: url, clientId, clientSecret } };
}
