import { randomBytes } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { RequestHandler } from 'express';
import helmet from 'helmet';

const styleNonces = new WeakMap<ServerResponse, string>();

/** What a `<style>` must carry in this response's page. React Aria adds a few as it runs. */
export function styleNonce(response: ServerResponse): string {
  const nonce = styleNonces.get(response) ?? randomBytes(16).toString('base64');
  styleNonces.set(response, nonce);
  return nonce;
}

// Notifications are not governed by this header: the browser asks the person.
const permissionsPolicy = [
  'camera=()',
  'clipboard-read=(self)',
  'clipboard-write=(self)',
  'display-capture=()',
  'geolocation=()',
  'microphone=()',
  'payment=()',
  'usb=()',
].join(', ');

/** Whatever a model or a person writes into a page, the browser runs none of it and fetches nothing from elsewhere. */
export const pageHeaders: RequestHandler[] = [
  helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        scriptSrc: ["'self'"],
        workerSrc: ["'self'"],
        styleSrc: ["'self'", (_request, response) => `'nonce-${styleNonce(response)}'`],
        imgSrc: ["'self'"],
        connectSrc: ["'self'"],
        baseUri: ["'none'"],
        formAction: ["'none'"],
        frameAncestors: ["'none'"],
      },
    },
    xFrameOptions: { action: 'deny' },
    // That is for whatever terminates TLS to decide.
    strictTransportSecurity: false,
  }),
  (_request, response, next) => {
    response.set('Permissions-Policy', permissionsPolicy);
    next();
  },
];

/** An answer of the API is data. A browser that is sent to one must run, frame and keep none of it. */
export const apiHeaders = new Map([
  ['Cache-Control', 'no-store'],
  ['Content-Security-Policy', "default-src 'none';frame-ancestors 'none'"],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  ['Referrer-Policy', 'no-referrer'],
  ['X-Content-Type-Options', 'nosniff'],
  ['X-Frame-Options', 'DENY'],
]);
