import { test as base, expect } from '@playwright/test';
import {
  createDatabase,
  hasGitea,
  makeRepository,
  password,
  scratchFolder,
  startGitea,
  startModelServer,
  startProduct,
} from '@rumo/testing';
import { watchContentPolicy } from './content-policy.ts';

export { expect };

export async function signIn(page, { origin, email }) {
  const answer = await page.request.post(`${origin}/api/auth/sign-in/email`, {
    data: { email, password },
  });
  expect(answer.ok()).toBe(true);
}

/** For tests that start with nothing: no account, no project, no connection. */
export const testFresh = base.extend({
  model: [
    async ({}, use) => {
      const model = await startModelServer();
      await use(model);
      await model.close();
    },
    { scope: 'worker' },
  ],

  /** Starts the built product, as often as a test asks, and ends each afterwards. */
  async start({}, use) {
    const started = [];
    await use(async (options) => {
      started.push(await startProduct(options));
      return started.at(-1);
    });
    await Promise.all(started.map((rumo) => rumo.stop()));
  },

  // The browser blocks a violation quietly, so without this a test could pass on the policy alone.
  async context({ context }, use) {
    const violations = await watchContentPolicy(context);
    await use(context);
    expect(violations, 'violations of the content policy').toEqual([]);
  },

  async page({ page }, use) {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(page);
    expect(errors).toEqual([]);
  },
});

async function onPostgresIfInstalled() {
  if (!process.env.RUMO_TEST_POSTGRES_URL) return {};
  return { dataDir: scratchFolder('data'), env: { RUMO_DATABASE_URL: await createDatabase() } };
}

/** A running product, connected to the scripted model, and a browser signed in as a project's maintainer. */
export const test = testFresh.extend({
  rumo: [
    async ({ model }, use) => {
      const rumo = await startProduct(await onPostgresIfInstalled());
      await rumo.connect({ baseUrl: model.url });
      await use(rumo);
      await rumo.stop();
    },
    { scope: 'worker' },
  ],
  /** `null` where Gitea is not installed. */
  async gitea({}, use) {
    const gitea = hasGitea ? await startGitea() : null;
    await use(gitea);
    await gitea?.stop();
  },
  baseURL: ({ rumo }, use) => use(rumo.url),
  repository: ({}, use) => use(makeRepository()),
  project: async ({ rumo, repository }, use) =>
    use(await rumo.project({ source: repository.path })),
  me: [
    async ({ rumo, project, page }, use) => {
      const me = await rumo.person({ project, role: 'maintainer' });
      await signIn(page, me);
      await use(me);
    },
    { auto: true },
  ],
});
