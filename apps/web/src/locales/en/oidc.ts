import type { OidcRefusal } from '@rumo/contract';

export const oidc = {
  signInWith: (name: string) => `Sign in with ${name}`,
  goOn: 'Continue to Rumo',
  refusals: {
    not_set_up: 'Single sign-on is not set up here. Use your password.',
    secret_lost: 'Rumo cannot read its client secret. An admin has to enter it again in Settings.',
    unreachable: 'Rumo could not reach the provider. Try again, or tell an admin.',
    too_many: 'There have been too many attempts. Wait a minute, then try again.',
    expired:
      'That sign-in took too long, or began in another tab or at another address. Try again.',
    denied: 'The sign-in was cancelled, or the provider did not allow it.',
    client_refused:
      'The provider did not accept Rumo’s request. Try again, or ask an admin to check the client ID and secret.',
    no_email: 'The provider gave no email address that Rumo can use. Tell an admin.',
    unverified:
      'The provider has not verified your email address. Verify it there, then try again.',
    not_invited: 'No account here has your email address. Ask an admin to add you.',
    needs_password:
      'The account with your email address has a password. Sign in with it this once, and Rumo will link the two.',
    linked_to_another:
      'The account with your email address is linked to someone else at the provider. Ask an admin.',
    disabled: 'Your account is disabled. Ask an admin.',
    failed: 'The sign-in failed. Try again, or ask an admin to look at Rumo’s log.',
  } satisfies Record<OidcRefusal, string>,
  title: 'Single sign-on',
  description: 'People can sign in through your OpenID Connect provider.',
  setUp: 'Set up',
  redirectUri: 'Register Rumo at the provider as a web application, with this redirect address:',
  issuer: 'Issuer',
  clientId: 'Client ID',
  clientSecret: 'Client secret',
  keepSecretHint: 'Leave it empty to keep the stored one.',
  name: 'Name on the button',
  domains: 'Domains that may join (optional)',
  domainsHint:
    'Anyone with a verified address there gets an account. Leave it empty to admit only the accounts that you add.',
  closed: 'Only the accounts that you add',
  openTo: (domains: string) => `Anyone at ${domains} may join`,
  remove: {
    consequence: 'People who have no password cannot sign in again until an admin gives them one.',
    confirm: 'Remove',
  },
  invitationHint: (name: string) => `Leave it empty if they will sign in with ${name}.`,
  unlink: (name: string) => `Unlink from ${name}, and sign out`,
  noPassword: 'You use single sign-on, and have no password. An admin can give you one.',
};
