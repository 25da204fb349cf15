import { z } from 'zod';
import { limits } from './limits.ts';
import { isLoopback, isPrivateChannel } from './loopback.ts';
import { requiredName } from './name.ts';
import { fault } from './problems.ts';
import { pastedText, textUpTo } from './text.ts';

/** People paste the discovery document's address as often as the issuer's, and type it with no scheme. */
function issuerIn(typed: string): string {
  const address = /^[a-z]+:\/\//i.test(typed)
    ? typed
    : `${isLoopback(`http://${typed}`) ? 'http' : 'https'}://${typed}`;
  if (!isPrivateChannel(address)) return '';
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/(\/\.well-known\/openid-configuration)?\/?$/, '');
}

/** A whole email address is left as it is, and refused: it was meant for one person, not for their domain. */
function domainIn(typed: string): string {
  const name = typed
    .normalize('NFKC')
    .trim()
    .replace(/^(https?:\/\/|\*?@)/i, '')
    .replace(/\.?\/?$/, '');
  const address = `https://${name}`;
  return /[@/:?#\\]/.test(name) || !URL.canParse(address) ? name : new URL(address).hostname;
}

export const oidcSettings = z.strictObject({
  /** The button says "Sign in with" and this. */
  name: requiredName,
  issuer: pastedText(2000)
    .overwrite(issuerIn)
    .refine(Boolean, fault('must be an https address', 'not_https')),
  clientId: pastedText(1000),
  clientSecret: pastedText(4000),
  /** Anyone with a verified address in one of these gets an account. With none, nobody does. */
  domains: z
    .array(
      textUpTo(300)
        .overwrite(domainIn)
        .refine(
          (domain) => /^[a-z\d-]+(\.[a-z\d-]+)+$/.test(domain),
          fault('must be a domain, such as example.com, with no name or * in it', 'not_a_domain'),
        ),
    )
    .max(limits.joiningDomains)
    .overwrite((domains) => [...new Set(domains)]),
});

const oidcProvider = z.object({
  name: z.string(),
  issuer: z.string(),
  clientId: z.string(),
  /** False when the secret was stored under another `secret.key`. */
  hasSecret: z.boolean(),
  domains: z.array(z.string()),
});
export type OidcProvider = z.output<typeof oidcProvider>;

export const oidcSetup = z.object({
  /** What the provider must be told to send people back to. */
  redirectUri: z.string(),
  provider: oidcProvider.nullable(),
});

/** Why a sign-in through the provider failed. It reaches the sign-in page as `?refusal=`. */
export type OidcRefusal =
  | 'not_set_up'
  | 'secret_lost'
  | 'unreachable'
  | 'too_many'
  | 'expired'
  | 'denied'
  | 'client_refused'
  | 'no_email'
  | 'unverified'
  | 'not_invited'
  | 'needs_password'
  | 'linked_to_another'
  | 'disabled'
  | 'failed';
