/** These are for browsers and answer only with redirects, so they are no endpoints. */
export const oidcPaths = {
  start: '/api/auth/sign-in/oidc',
  callback: '/api/auth/callback/oidc',
};
