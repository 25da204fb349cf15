import { connect } from 'node:net';
import { freePort, password, serve, startOidcProvider } from '@rumo/testing';
import { expect, signIn, testFresh as test } from '../support/fixtures.ts';
import { button, composer, fillDialog } from '../support/screens.ts';

/** A proxy that lists the paths that it is asked for. It leads only to `target`. */
async function startProxy(target) {
  const { hostname, port } = new URL(target);
  const paths = new Set();
  const proxy = await serve();
  proxy.server.on('connect', (_request, socket) => {
    const upstream = connect(Number(port), hostname);
    for (const end of [socket, upstream]) end.on('error', () => {});
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.on('data', (chunk) => paths.add(/^[A-Z]+ (\S+) HTTP/.exec(String(chunk))?.[1]));
    socket.pipe(upstream).pipe(socket);
  });
  return { ...proxy, paths };
}

test('an admin sets up single sign-on, a newcomer joins by domain, and a password is asked for once', async ({
  page,
  context,
  start,
}) => {
  // On another address the provider is another site to the browser, and Rumo reaches it through the proxy.
  const port = await freePort();
  const redirectUri = `http://127.0.0.1:${port}/api/auth/callback/oidc`;
  const provider = await startOidcProvider({ redirectUris: [redirectUri], host: '127.0.0.2' });
  const proxy = await startProxy(provider.url);
  const rumo = await start({ port, env: { HTTP_PROXY: proxy.url } });
  const admin = await rumo.person({ admin: true });
  const session = await (await rumo.project()).open('consultiva');
  provider.people
    .set('admin', { email: admin.email, email_verified: true })
    .set('newcomer', { email: 'newcomer@example.org', email_verified: true })
    .set('pretender', { email: admin.email, email_verified: false });

  async function signInAs(subject, path) {
    await context.clearCookies();
    await page.goto(rumo.url + path);
    await page.getByRole('link', { name: 'Sign in with Acme ID' }).click();
    await page.getByLabel('Subject').fill(subject);
    await button(page, 'Continue').click();
  }

  await signIn(page, admin);
  await page.goto(`${rumo.url}/settings?tab=people`);
  await button(page, 'Set up').click();
  await expect(page.getByRole('dialog')).toContainText(redirectUri);
  const { name, clientId, clientSecret } = provider.settings;
  const fields = {
    Issuer: `${provider.url}/mistyped`,
    'Client ID': clientId,
    'Client secret': clientSecret,
    'Name on the button': name,
    'Domains that may join (optional)': '@Example.org; example.net',
  };
  await fillDialog(page, fields, 'Save');
  await expect(page.getByRole('alert')).toContainText('answered 404. Check the issuer.');
  await fillDialog(page, { Issuer: provider.url }, 'Save');
  await expect(page.getByText('Anyone at example.org and example.net may join')).toBeVisible();

  await signInAs('pretender', '/');
  await expect(page.getByRole('alert')).toContainText('has not verified your email address');

  await signInAs('newcomer', '/settings?tab=account');
  await expect(page.getByText('Signed in as newcomer@example.org')).toBeVisible();
  await expect(page.getByText('You use single sign-on, and have no password')).toBeVisible();

  await signInAs('admin', `/${session.hashtag}`);
  await expect(page.getByRole('alert')).toContainText('has a password');
  await page.getByLabel('Email').fill(admin.email);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Sign in').click();
  await expect(composer(page)).toBeVisible();
  expect(await rumo.admin.must('GET', `/users/${admin.id}/sign-in-methods`)).toEqual({
    hasPassword: true,
    linkedTo: name,
  });

  expect([...proxy.paths]).toEqual(expect.arrayContaining(['/token', '/jwks', '/me']));
  for (const server of [proxy, provider]) server.close();
});
