import helmet from 'helmet';

/** Whatever a model or a person writes into a page, the browser fetches nothing from elsewhere. */
export const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      // React Aria injects a few style rules of its own.
      styleSrc: ["'self'", "'unsafe-inline'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
  // That is for whatever terminates TLS to decide.
  strictTransportSecurity: false,
});
