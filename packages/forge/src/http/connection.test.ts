import { afterEach, expect, test, vi } from 'vitest';
import { madeUpToken, reply, startStandIn } from '../../test/stand-in.ts';
import { connectForge, ForgeError } from '../index.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const issueRoutes = {
  github: ['/api/v3', '/repos/acme/lantern/issues/1'],
  gitlab: ['/api/v4', '/projects/acme%2Flantern/issues/1'],
  gitea: ['/api/v1', '/repos/acme/lantern/issues/1'],
};
const types = Object.keys(issueRoutes);
const page = 'https://example.com/1';
const issue = { number: 1, html_url: page, web_url: page, title: 'It smokes', body: '' };

async function forgeThatAnswers(answer, type = 'github') {
  const [apiPath, route] = issueRoutes[type];
  const server = await startStandIn();
  const answerWith = (next) => (server.routes[`GET ${apiPath}${route}`] = next);
  answerWith(answer);
  const apiUrl = server.origin + apiPath;
  const settings = { type, apiUrl, repository: 'acme/lantern', token: madeUpToken() };
  const read = (more = {}) => connectForge({ ...settings, ...more }).readIssue(1);
  const failure = (more = {}) => read(more).catch((error) => error);
  return { ...server, settings, answerWith, read, failure };
}

test.for(types)(
  'on %s, each failure says how to put it right, and never holds the token',
  async (type) => {
    const forge = await forgeThatAnswers(issue, type);
    const { token } = forge.settings;
    const echo = { message: `Not with ${token}` };

    for (const [answer, reason, advice] of [
      [reply(401, echo), 'token_refused', /Make a new one.*Not with \[token\]/],
      [reply(403, echo), 'refused', /Give the token the "/],
      [reply(404, echo), 'refused', /may see the repository/],
      [
        reply(422, { message: 'Invalid', errors: [{ field: 'base', code: 'missing' }] }),
        'refused',
        /Invalid: base is missing/,
      ],
      [reply(400, { message: { title: ['is too long'] } }), 'refused', /title is too long/],
      [reply(502, '<h1>Bad gateway</h1>'), 'unavailable', /when it is back/],
      ['<h1>Sign in</h1>', 'unavailable', /address of the forge's API/],
      [{ hello: 'world' }, 'unavailable', /address of the forge's API/],
      [reply(429, echo), 'rate_limited', /Try again after \d\d:\d\d:\d\d UTC/],
    ]) {
      forge.answerWith(answer);
      const error = await forge.failure();
      expect(error).toBeInstanceOf(ForgeError);
      expect(error).toMatchObject({ reason, message: expect.stringMatching(advice) });
      expect(error.message).not.toContain(token);
    }
  },
);

test.for(types)('on %s, a forge that never answers is given up on', async (type) => {
  const deadline = new AbortController();
  vi.spyOn(AbortSignal, 'timeout').mockReturnValue(deadline.signal);
  const forge = await forgeThatAnswers(() => {
    deadline.abort(new DOMException('Late', 'TimeoutError'));
    return new Promise(() => {});
  }, type);

  expect(await forge.failure()).toMatchObject({
    reason: 'unavailable',
    message: expect.stringContaining('did not answer in time'),
  });
});

const now = Date.parse('2026-01-01T00:00:00Z');
const date = new Date(now).toUTCString();
const secondsOn = (seconds) => String(now / 1000 + seconds);

test.for([
  ['Retry-After in seconds', 429, { 'retry-after': '30' }, 30],
  ['Retry-After as a date', 429, { 'retry-after': 'Thu, 01 Jan 2026 00:02:00 GMT' }, 120],
  [
    "GitHub's headers",
    403,
    { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': secondsOn(900) },
    900,
  ],
  ["GitLab's headers", 429, { 'ratelimit-remaining': '0', 'ratelimit-reset': secondsOn(20) }, 20],
  ['words alone', 403, {}, 60],
  ['an absurd wait', 429, { 'retry-after': '99999999' }, 3600],
])(
  'after a limit given by %s, that token sends nothing until it ends',
  async ([, status, headers, seconds]) => {
    vi.useFakeTimers({ toFake: ['Date'], now });
    const limit = { message: 'You have exceeded a secondary rate limit.' };
    const forge = await forgeThatAnswers(reply(status, limit, { date, ...headers }));
    const paused = { reason: 'rate_limited', retryAt: new Date(now + seconds * 1000) };

    expect(await forge.failure()).toMatchObject(paused);
    forge.answerWith(issue);
    vi.setSystemTime(paused.retryAt - 1);
    expect(await forge.failure()).toMatchObject(paused);
    expect(forge.exchanges).toHaveLength(1);
    expect(await forge.read({ token: madeUpToken() })).toMatchObject({ title: 'It smokes' });

    vi.setSystemTime(paused.retryAt);
    expect(await forge.read()).toMatchObject({ title: 'It smokes' });
  },
);

test('the answer that uses up the allowance is taken, and the next request is not sent', async () => {
  const spent = { date, 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': secondsOn(600) };
  const forge = await forgeThatAnswers(reply(200, issue, spent));

  expect(await forge.read()).toMatchObject({ title: 'It smokes' });
  expect(await forge.failure()).toMatchObject({ reason: 'rate_limited' });
  expect(forge.exchanges).toHaveLength(1);
});

test('what one token has read is not remembered for another', async () => {
  const forge = await forgeThatAnswers(issue);

  await forge.read();
  await forge.read();
  await forge.read({ token: madeUpToken() });
  expect(forge.exchanges.map(({ status }) => status)).toEqual([200, 304, 200]);
});

test('a redirect is followed on the forge, but not to another origin or in a circle', async () => {
  const elsewhere = await startStandIn({ 'GET /renamed': issue });
  const forge = await forgeThatAnswers(reply(301, '', { location: '/renamed' }));
  forge.routes['GET /renamed'] = issue;
  expect(await forge.read()).toMatchObject({ title: 'It smokes' });

  for (const origin of [elsewhere.origin, forge.origin]) {
    forge.routes['GET /renamed'] = reply(302, '', { location: `${origin}/renamed` });
    expect((await forge.failure()).message).toContain('did not follow');
  }
  expect(elsewhere.exchanges).toEqual([]);
});

test('a log is not fetched from another host over plain HTTP', async () => {
  const store = await startStandIn({ 'GET /log': 'Private' });
  const location = `${store.origin.replace('127.0.0.1', 'localhost')}/log`;
  const forge = await forgeThatAnswers(issue);
  forge.routes['GET /api/v3/repos/acme/lantern/actions/jobs/1/logs'] = reply(302, '', { location });

  expect(await connectForge(forge.settings).readLog({ id: 'job-1' })).toBeNull();
  expect(store.exchanges).toEqual([]);
});

test('only the end of a long log is kept, and the token is taken out of it', async () => {
  const { routes, settings } = await forgeThatAnswers(issue);
  routes['GET /api/v3/repos/acme/lantern/actions/jobs/1/logs'] =
    `${'Compiling\n'.repeat(100_000)}Refused: ${settings.token}`;

  const log = await connectForge(settings).readLog({ id: 'job-1' });
  expect(log).toBe(`${'Compiling\n'.repeat(149)}Refused: [token]`);
});

test.for([
  [{ token: 'two\nlines' }, 'token_refused'],
  [{ repository: 'lantern' }, 'refused'],
  [{ repository: 'acme/..' }, 'refused'],
  [{ repository: 'acme/lantern?x' }, 'refused'],
])('nothing is sent with %j', async ([settings, reason]) => {
  const forge = await forgeThatAnswers(issue);

  expect(await forge.failure(settings)).toMatchObject({ reason });
  expect(forge.exchanges).toEqual([]);
});
