import { email as address, requiredName } from '@rumo/contract';
import { z } from 'zod';
import { type Discovery, fetchFromIssuer } from './discover.ts';

const claims = z.object({
  sub: z.string(),
  // ASCII is checked before the case is lowered, which would turn the kelvin sign into a k.
  email: z.string().regex(z.regexes.email).pipe(address).optional().catch(undefined),
  email_verified: z.unknown().optional(),
  name: requiredName.optional().catch(undefined),
});

type Profile = {
  sub: string;
  email: string | undefined;
  emailVerified: boolean;
  name: string | undefined;
};

/** better-auth has verified the ID token by now, if there is one, and compares `sub` with it afterwards. */
export async function readClaims(
  { idToken, accessToken }: { idToken?: string; accessToken?: string },
  { userinfo_endpoint: userInfoUrl }: Discovery,
): Promise<Profile | null> {
  const payload = idToken?.split('.')[1];
  if (!payload) return null;
  let said = claims.parse(JSON.parse(Buffer.from(payload, 'base64url').toString()));
  // Some providers put the address in the token, and say only when asked whether it is verified.
  if (userInfoUrl && (!said.email || said.email_verified === undefined)) {
    const headers = { Authorization: `Bearer ${accessToken}` };
    const answer = await fetchFromIssuer(userInfoUrl, { headers, redirect: 'error' });
    said = claims.parse(await answer.json());
  }
  const { sub, email, email_verified: verified, name = email?.split('@')[0] } = said;
  return { sub, email, emailVerified: verified === true || verified === 'true', name };
}
