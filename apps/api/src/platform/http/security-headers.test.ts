import { expect, test } from 'vitest';
import { startTestApi } from '../../../test/harness.ts';
import { inApi } from '../../../test/paths.ts';

// The page's source has the same place for a nonce as the built one.
const rumo = await startTestApi({ webDir: inApi('../web') });

const policyOf = ({ headers }) => headers.get('Content-Security-Policy');
const nonceOf = (response) => /'nonce-([^']+)'/.exec(policyOf(response))[1];

test.each(['/', '/assets/missing.js'])(
  'the answer to %s allows nothing inline and nothing from elsewhere',
  async (address) => {
    const response = await fetch(rumo.url + address);

    expect(policyOf(response).split(';')).toEqual([
      "default-src 'none'",
      "script-src 'self'",
      "worker-src 'self'",
      `style-src 'self' 'nonce-${nonceOf(response)}'`,
      "img-src 'self'",
      "connect-src 'self'",
      "base-uri 'none'",
      "form-action 'none'",
      "frame-ancestors 'none'",
    ]);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'permissions-policy': expect.stringMatching(/camera=\(\).*clipboard-write=\(self\)/),
      'referrer-policy': 'no-referrer',
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
    });
  },
);

test.each(['/API/health', '/api/projects', '/api/nothing'])(
  'a browser that is sent to %s runs, frames and keeps nothing',
  async (address) => {
    expect(Object.fromEntries((await fetch(rumo.url + address)).headers)).toMatchObject({
      'cache-control': 'no-store',
      'content-security-policy': "default-src 'none';frame-ancestors 'none'",
      'x-content-type-options': 'nosniff',
    });
  },
);

test.each(['/', '/index.html', '/s/a-deep-link'])(
  'the page at %s carries the nonce of its own response, which is never used again',
  async (address) => {
    const [first, second] = [await fetch(rumo.url + address), await fetch(rumo.url + address)];

    expect(await first.text()).toContain(`<meta property="csp-nonce" nonce="${nonceOf(first)}"`);
    expect(nonceOf(second)).not.toBe(nonceOf(first));
    // A "304 Not Modified" would pair the cached page with a new nonce.
    expect([first.headers.get('ETag'), first.headers.get('Last-Modified')]).toEqual([null, null]);
  },
);
