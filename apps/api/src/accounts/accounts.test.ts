import { httpClient, password } from '@rumo/testing';
import { describe, expect, test } from 'vitest';
import { refusal, startTestApi } from '../../test/harness.ts';

const rumo = await startTestApi();
const { admin, anonymous } = rumo;

const withCookieOf = ({ headers }) =>
  httpClient(rumo.url, {
    Cookie: headers
      .getSetCookie()
      .map((cookie) => cookie.split(';')[0])
      .join('; '),
  });
const signIn = (email, attempt = password) =>
  anonymous.post('/auth/sign-in/email', { email, password: attempt });
const cookieOf = async ({ email }) => withCookieOf(await signIn(email)).headers.Cookie;

test('the latest first-admin link works once, signs that person in, and they cannot leave Rumo without an admin', async () => {
  const replaced = await rumo.issueSetupToken();
  const token = await rumo.issueSetupToken();
  const account = (email) => ({ name: 'First admin', email, password });
  expect(await anonymous.must('GET', '/setup')).toEqual({ needed: true });
  expect(
    await anonymous.post('/setup', { ...account('a@example.com'), token: replaced }),
  ).toMatchObject(refusal(403, 'setup_link_invalid'));

  const answers = await Promise.all(
    ['a@example.com', 'b@example.com'].map((email) =>
      anonymous.post('/setup', { ...account(email), token }),
    ),
  );
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 403]);

  const first = withCookieOf(answers.find(({ status }) => status === 201));
  const me = await first.must('GET', '/me');
  expect(me.admin).toBe(true);
  expect(await rumo.issueSetupToken()).toBeNull();
  for (const change of [{ admin: false }, { disabled: true }]) {
    expect(await first.patch(`/users/${me.id}`, change)).toMatchObject(refusal(409, 'last_admin'));
  }
});

describe('signing in', () => {
  test('takes an address as it is typed, and gives a cookie that scripts cannot read', async () => {
    const { email, id } = await rumo.person();
    const answer = await signIn(` ${email.toUpperCase()} `);
    expect(answer.headers.get('Set-Cookie')).toMatch(/HttpOnly; SameSite=Lax/);
    expect((await withCookieOf(answer).must('GET', '/me')).id).toBe(id);
  });

  test('gives one answer for a wrong password, an unknown address and a disabled account', async () => {
    const [person, disabled] = [await rumo.person(), await rumo.person()];
    await admin.must('PATCH', `/users/${disabled.id}`, { disabled: true });
    for (const answer of [
      await signIn(person.email, 'wrong'),
      await signIn('nobody@example.com'),
      await signIn(disabled.email),
    ]) {
      expect(answer).toMatchObject(refusal(401, 'wrong_credentials'));
      expect(answer.headers.getSetCookie()).toEqual([]);
    }
  });

  test('ends with signing out, or when an admin resets the password', async () => {
    const { email, id } = await rumo.person();
    const [one, two] = [withCookieOf(await signIn(email)), withCookieOf(await signIn(email))];
    await one.must('POST', '/auth/sign-out');
    expect([(await one.get('/me')).status, (await two.get('/me')).status]).toEqual([401, 200]);

    await admin.must('PATCH', `/users/${id}`, { password: 'another password' });
    expect((await two.get('/me')).status).toBe(401);
    expect((await signIn(email, 'another password')).status).toBe(200);
  });

  test('ends when its time is up', async () => {
    const { email, id } = await rumo.person();
    const browser = withCookieOf(await signIn(email));
    const endIn = (time) =>
      rumo.sql('UPDATE auth_sessions SET expires_at = now() + $1 WHERE user_id = $2', time, id);
    await endIn('1 minute');
    expect((await browser.get('/me')).status).toBe(200);
    await endIn('-1 second');
    expect((await browser.get('/me')).status).toBe(401);
  });

  test("needs this installation's signature, so the database alone lets nobody in", async () => {
    const person = await rumo.person();
    const signInAnew = async () => /^[^=]+=(\w+)\.([^;]+)/.exec(await cookieOf(person)).slice(1);
    const [[token, signature], [, another]] = [await signInAnew(), await signInAnew()];
    const statusWith = async (value) =>
      (await httpClient(rumo.url, { Cookie: `a=b; rumo.session_token=${value}` }).get('/me'))
        .status;

    expect(await statusWith(`${token}.${signature}`)).toBe(200);
    for (const value of [token, `${token}.`, `${token}.${another}`, `.${signature}`, '%', '%00.a'])
      expect(await statusWith(value), value).toBe(401);
  });

  test('of two cookies, the one that says who a person is is the one that signing out ends', async () => {
    const [first, second] = [await rumo.person(), await rumo.person()];
    const Cookie = `${await cookieOf(first)}; ${await cookieOf(second)}`;
    const browser = httpClient(rumo.url, { Cookie });
    expect((await browser.must('GET', '/me')).id).toBe(first.id);
    await browser.must('POST', '/auth/sign-out');
    expect((await browser.get('/me')).status).toBe(401);
  });

  test('changing a password needs the old one, and signs other browsers out', async () => {
    const { email } = await rumo.person();
    const [here, there] = [withCookieOf(await signIn(email)), withCookieOf(await signIn(email))];
    const change = (currentPassword) =>
      here.post('/auth/change-password', { currentPassword, newPassword: 'a newer password' });

    expect(await change('wrong')).toMatchObject(refusal(400, 'invalid_request', 'currentPassword'));
    expect((await withCookieOf(await change(password)).get('/me')).status).toBe(200);
    expect((await there.get('/me')).status).toBe(401);
  });
});

test('nobody signs themselves up, and an address belongs to one account', async () => {
  const { email } = await rumo.person();
  const account = { name: 'Twin', email: email.toUpperCase(), password };
  expect((await anonymous.post('/auth/sign-up/email', account)).status).toBe(404);
  expect(await admin.post('/users', account)).toMatchObject(refusal(409, 'email_taken', 'email'));
});

test('an admin corrects an address, unless another account has it', async () => {
  const [person, other] = [await rumo.person(), await rumo.person()];
  const correct = (email) => admin.patch(`/users/${person.id}`, { email });
  expect(await correct(other.email)).toMatchObject(refusal(409, 'email_taken', 'email'));

  await correct('Corrected@example.com');
  const answer = await anonymous.post('/auth/sign-in/email', {
    email: 'corrected@example.com',
    password,
  });
  expect(answer.body.id).toBe(person.id);
});

test("a person manages their own tokens and nobody else's, and a token is shown once", async () => {
  const [person, other] = [await rumo.person(), await rumo.person()];
  const { token } = await person.must('POST', `/users/${person.id}/tokens`, { name: 'CI' });

  const listed = await person.must('GET', `/users/${person.id}/tokens`);
  expect(listed.items.map(({ name }) => name)).toEqual(['CI', 'test']);
  expect(JSON.stringify([listed, await rumo.sql('SELECT * FROM api_tokens')])).not.toContain(token);

  expect(await person.post(`/users/${other.id}/tokens`, { name: 'Theirs' })).toMatchObject(
    refusal(403, 'forbidden'),
  );
  expect(await person.delete(`/users/${person.id}/tokens/${other.tokenId}`)).toMatchObject(
    refusal(404, 'not_found'),
  );
});
