import { randomUUID } from 'node:crypto';
import {
  freePort,
  httpClient,
  password,
  preparedDataFolder,
  startOidcProvider,
} from '@rumo/testing';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { emptyDatabase, refusal, startTestApi } from '../../../test/harness.ts';

const database = await emptyDatabase(preparedDataFolder);
const rumo = await startTestApi(database);
const { admin, anonymous } = rumo;
const redirectUris = [`${rumo.url}/api/auth/callback/oidc`];
const provider = await startOidcProvider({ redirectUris });
const other = await startOidcProvider({ redirectUris, claimsInToken: true });
afterAll(() => [provider, other].forEach(({ close }) => close()));

const route = '/installation/oidc';
const set = (settings) => admin.must('PATCH', route, settings);
beforeEach(() => set({ ...provider.settings, domains: [] }));

/** Someone new at a provider. */
function identity(claims = {}, { at = provider, subject = randomUUID() } = {}) {
  const all = { email: `${subject}@example.com`, email_verified: true, ...claims };
  at.people.set(subject, all);
  return { subject, email: all.email };
}

/** Keeps cookies and follows redirects. */
function openBrowser() {
  const jar = new Map();
  const cookies = () => ({ Cookie: [...jar.values()].join('; ') });
  function keep(headers) {
    for (const [pair] of headers.getSetCookie().map((each) => each.split(';')))
      jar.set(pair.split('=')[0], pair);
  }
  async function follow(url, until) {
    if (url.pathname.startsWith(until)) return url;
    const { headers } = await fetch(url, { headers: cookies(), redirect: 'manual' });
    keep(headers);
    return follow(new URL(headers.get('Location'), url), until);
  }
  /** Gives the address at which the provider sends the browser back. */
  async function visitProvider(form) {
    const page = await follow(new URL('/api/auth/sign-in/oidc', rumo.url), '/interaction');
    return follow(new URL(`?${new URLSearchParams(form)}`, page), '/api/auth/callback');
  }
  /** Gives the account that is signed in, or the refusal that the sign-in page is to show. */
  async function arrive(url) {
    const why = (await follow(url, '/sign-in')).searchParams.get('refusal');
    const me = await httpClient(rumo.url, cookies()).get('/me');
    expect(me.status).toBe(why ? 401 : 200);
    return why ?? me.body;
  }
  async function enterPassword(email) {
    keep((await anonymous.post('/auth/sign-in/email', { email, password })).headers);
  }
  return { cookies, follow, visitProvider, arrive, enterPassword };
}

async function signIn({ subject }, browser = openBrowser()) {
  return browser.arrive(await browser.visitProvider({ subject }));
}
const invite = (email) => admin.must('POST', '/users', { name: 'Invited', email });
const start = () => openBrowser().arrive(new URL('/api/auth/sign-in/oidc', rumo.url));

describe('who gets in', () => {
  test('nobody joins until a domain is open, and then only its verified addresses, never as an admin', async () => {
    const newcomer = identity({ email: 'New.Comer@Example.com', name: '  New\nComer ' });
    expect(await signIn(newcomer)).toBe('not_invited');

    await set({ domains: ['example.com'] });
    for (const [claims, why] of [
      [{ email_verified: false }, 'unverified'],
      [{ email_verified: 'false' }, 'unverified'],
      [{ email_verified: undefined }, 'unverified'],
      [{ email: 'a@notexample.com' }, 'not_invited'],
      [{ email: 'a@mail.example.com' }, 'not_invited'],
      [{ email: undefined }, 'no_email'],
    ])
      expect(await signIn(identity(claims)), JSON.stringify(claims)).toBe(why);

    const me = await signIn(newcomer);
    expect(me).toMatchObject({ name: 'New Comer', email: 'new.comer@example.com', admin: false });
    expect(await anonymous.must('GET', '/setup')).toEqual({ needed: true, oidcName: 'Acme ID' });
    expect(
      await rumo.sql('SELECT access_token, id_token FROM auth_accounts WHERE user_id = $1', me.id),
    ).toEqual([{ access_token: null, id_token: null }]);
  });

  test('an invitation is taken up by its verified address, and by no other', async () => {
    const email = 'kim@example.com';
    const { id } = await invite(email);
    expect(await signIn(identity({ email, email_verified: false }))).toBe('unverified');
    expect(await signIn(identity({ email: '\u212Aim@example.com' }))).toBe('no_email');
    expect(await signIn(identity({ email }))).toMatchObject({ id, name: 'Invited' });
  });

  test('an account with a password is linked only in a browser that has given that password', async () => {
    const [person, stranger] = [await rumo.person(), await rumo.person()];
    const owner = identity({ email: person.email });
    async function link(email, { subject }) {
      const browser = openBrowser();
      await browser.enterPassword(email);
      const page = await browser.follow(await browser.visitProvider({ subject }), '/sign-in');
      return page.searchParams.get('refusal');
    }
    expect(await signIn(owner)).toBe('needs_password');
    expect(await link(stranger.email, owner)).toBe('needs_password');
    const unverified = identity({ email: person.email, email_verified: false });
    expect(await link(person.email, unverified)).toBe('unverified');

    expect(await link(person.email, owner)).toBeNull();
    expect(await signIn(owner)).toMatchObject({ id: person.id });
  });

  test('a link follows the person and not the address, until an admin undoes it', async () => {
    const first = identity();
    const [{ id }, colleague] = [await invite(first.email), await invite(identity().email)];
    const browser = openBrowser();
    await signIn(first, browser);
    identity({ email: colleague.email }, first);
    expect(await signIn(first)).toMatchObject({ id, email: first.email });

    const heir = identity({ email: first.email });
    expect(await signIn(heir)).toBe('linked_to_another');
    await admin.must('PATCH', `/users/${id}`, { unlink: true });
    expect((await httpClient(rumo.url, browser.cookies()).get('/me')).status).toBe(401);
    expect(await signIn(heir)).toMatchObject({ id });
  });

  test("another issuer's subject is someone else", async () => {
    const person = identity();
    const { id } = await invite(person.email);
    await signIn(person);
    await set(other.settings);
    const namesake = identity({ email: 'namesake@example.com' }, { ...person, at: other });
    expect(await signIn(namesake)).toBe('not_invited');
    expect(await signIn(identity({ email: person.email }, { at: other }))).toMatchObject({ id });
  });

  test('a disabled account stays out, whether it is linked or not', async () => {
    const [linked, unlinked] = [identity(), identity()];
    const accounts = [await invite(linked.email), await invite(unlinked.email)];
    await signIn(linked);
    for (const { id } of accounts) await admin.must('PATCH', `/users/${id}`, { disabled: true });
    expect([await signIn(linked), await signIn(unlinked)]).toEqual(['disabled', 'disabled']);
  });

  test('an account has no password until an admin gives it one, and keeps its link', async () => {
    const person = identity();
    const { id, email } = await invite(person.email);
    await signIn(person);
    const methods = () => admin.must('GET', `/users/${id}/sign-in-methods`);
    const byPassword = () => anonymous.post('/auth/sign-in/email', { email, password });
    expect(await methods()).toEqual({ hasPassword: false, linkedTo: 'Acme ID' });
    expect(await byPassword()).toMatchObject(refusal(401, 'wrong_credentials'));

    await admin.must('PATCH', `/users/${id}`, { password });
    expect(await methods()).toEqual({ hasPassword: true, linkedTo: 'Acme ID' });
    expect((await byPassword()).status).toBe(200);
  });
});

describe('the way back from the provider', () => {
  test('works once, and only in the browser that set out', async () => {
    const { subject, email } = identity();
    await invite(email);
    const [browser, elsewhere] = [openBrowser(), openBrowser()];
    const back = await browser.visitProvider({ subject });
    const { Cookie } = browser.cookies();
    expect(await openBrowser().arrive(back)).toBe('expired');
    await elsewhere.visitProvider({ subject });
    expect(await elsewhere.arrive(back)).toBe('expired');

    expect(await browser.arrive(back)).toMatchObject({ email });
    const again = await fetch(back, { headers: { Cookie }, redirect: 'manual' });
    expect(again.headers.get('Location')).toBe('/sign-in?refusal=client_refused');
  });

  test('says when the person cancelled, the secret is wrong or lost, or the provider is down or gone', async () => {
    const browser = openBrowser();
    expect(await browser.arrive(await browser.visitProvider({ cancel: 1 }))).toBe('denied');
    await set({ clientSecret: 'wrong' });
    expect(await signIn(identity())).toBe('client_refused');

    await rumo.sql('UPDATE oidc_provider SET issuer = $1', `http://127.0.0.1:${await freePort()}`);
    expect(await start()).toBe('unreachable');
    await rumo.sql("UPDATE oidc_provider SET sealed_client_secret = 'under another key'");
    expect(await start()).toBe('secret_lost');
    expect((await set({ domains: [] })).provider.hasSecret).toBe(false);
    expect((await admin.must('GET', '/database/check')).unreadableKeys).toEqual(['Acme ID']);

    await admin.must('DELETE', route);
    expect(await start()).toBe('not_set_up');
    expect(await admin.post('/users', { name: 'A', email: 'a@example.com' })).toMatchObject(
      refusal(400, 'invalid_request', 'password'),
    );
  });

  test("nothing else of better-auth's can be reached", async () => {
    for (const name of ['sign-in/social', 'link-social', 'unlink-account', 'callback/oidc'])
      expect((await anonymous.post(`/auth/${name}`, {})).status).toBe(404);
  });
});

describe('the settings', () => {
  test('are taken as people type them, and the secret is neither returned nor stored as it is', async () => {
    const saved = await set({
      issuer: ` ${provider.url}/.well-known/openid-configuration `,
      domains: [' @Example.COM', '*@example.com', 'https://example.org/', 'ação.example.'],
    });
    expect(saved).toEqual({
      redirectUri: redirectUris[0],
      provider: {
        name: 'Acme ID',
        issuer: provider.url,
        clientId: 'rumo',
        hasSecret: true,
        domains: ['example.com', 'example.org', 'xn--ao-siap.example'],
      },
    });
    expect(JSON.stringify(await rumo.sql('SELECT * FROM oidc_provider'))).not.toContain('made-up');
  });

  test.each([
    [{ domains: ['one.person@example.com'] }, 'domains.0'],
    [{ domains: ['*.example.com'] }, 'domains.0'],
    [{ issuer: 'ftp://127.0.0.1' }, 'issuer'],
    [{ issuer: other.url }, 'clientSecret'],
  ])('refuse %j', async (settings, field) => {
    expect(await admin.patch(route, settings)).toMatchObject(
      refusal(400, 'invalid_request', field),
    );
  });

  test('say why an issuer cannot be used', async () => {
    for (const [issuer, why] of [
      [`http://127.0.0.1:${await freePort()}`, /did not answer \(.*ECONNREFUSED/],
      [`${provider.url}/realms/none`, /answered 404/],
      [provider.url.replace('127.0.0.1', 'localhost'), `its issuer is ${provider.url}.`],
    ]) {
      const answer = await admin.patch(route, { ...provider.settings, issuer });
      expect(answer).toMatchObject(refusal(422, 'oidc_unavailable'));
      expect(answer.body.detail).toMatch(why);
    }
  });
});

describe.runIf(database.databaseUrl)('with a second server', async () => {
  const second =
    database.databaseUrl && (await startTestApi({ ...database, publicUrl: new URL(rumo.url) }));

  test('a sign-in begins on one and ends on the other, under the newest settings', async () => {
    const person = identity();
    async function acrossServers() {
      const browser = openBrowser();
      const { pathname, search } = await browser.visitProvider({ subject: person.subject });
      return browser.arrive(new URL(pathname + search, second.url));
    }
    expect(await acrossServers()).toBe('not_invited');
    await set({ domains: ['example.com'] });
    expect(await acrossServers()).toMatchObject({ email: person.email });
  });
});
