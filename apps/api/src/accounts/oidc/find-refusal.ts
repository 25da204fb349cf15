import type { OidcRefusal } from '@rumo/contract';

/** Someone whom the provider has vouched for. */
export interface Arrival {
  email: string;
  isVerified: boolean;
  /** The account that their identity is linked to, or else the one that has their address. */
  account: {
    disabled: boolean;
    link: 'to them' | 'to another' | 'none';
    hasPassword: boolean;
    isSignedInHere: boolean;
  } | null;
}

/** Who gets in. An address decides only the first sign-in: after it, the link does. */
export function findRefusal(
  { email, isVerified, account }: Arrival,
  domains: string[],
): OidcRefusal | null {
  // This comes first, so that an unverified address learns nothing about the account that has it.
  if (!isVerified && account?.link !== 'to them') return 'unverified';
  if (!account) return domains.some((each) => email.endsWith(`@${each}`)) ? null : 'not_invited';
  if (account.disabled) return 'disabled';
  // A provider can give a leaver's address to a newcomer.
  if (account.link === 'to another') return 'linked_to_another';
  // Rumo never verified the account's address, so whoever has its password may not be whoever has that address.
  if (account.link === 'none' && account.hasPassword && !account.isSignedInHere)
    return 'needs_password';
  return null;
}
