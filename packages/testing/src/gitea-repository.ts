import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { eventually } from './eventually.ts';
import { makeRepository } from './repository.ts';

const verdicts = { approved: 'APPROVED', changes_requested: 'REQUEST_CHANGES' };

/** A private repository with one commit on `main`, and what people do to it on the forge. */
export async function createGiteaRepository(
  { url, owner, reviewer },
  { files, name = `lantern-${crypto.randomUUID().slice(0, 8)}` },
) {
  const repository = `${owner.name}/${name}`;
  const callAs = (user) => (method, route, body?) =>
    user.api.must(method, `/v1/repos/${repository}${route}`, body);
  const asOwner = callAs(owner);
  const asReviewer = callAs(reviewer);
  const cloneUrl = `${url}/${repository}.git`;
  const checkout = makeRepository({ files });

  // This does not block, since the test's own process may have servers to run meanwhile.
  async function reach(verb, refspec) {
    const remote = cloneUrl.replace('//', `//${reviewer.name}:${reviewer.token}@`);
    await promisify(execFile)('git', ['-C', checkout.path, verb, remote, refspec], {
      env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' },
    });
  }
  async function fetchBranches() {
    await reach('fetch', '+refs/heads/*:refs/remotes/forge/*');
  }
  const pullRequest = (number) => asOwner('GET', `/pulls/${number}`);
  /** Gitea learns of a push a moment after it. */
  const learnOf = (branch, commit) =>
    eventually(async () => {
      const { body } = await owner.api.get(`/v1/repos/${repository}/branches/${branch}`);
      return body.commit?.id === commit;
    }, `Gitea to see ${branch}`);

  await owner.api.must('POST', '/v1/user/repos', { name, private: true, default_branch: 'main' });
  await asOwner('PUT', `/collaborators/${reviewer.name}`, { permission: 'write' });
  await reach('push', 'main');
  await learnOf('main', checkout.firstCommit);

  return {
    cloneUrl,
    webUrl: `${url}/${repository}`,
    firstCommit: checkout.firstCommit,
    /** What connects a project to it. */
    forge: { type: 'gitea', apiUrl: `${url}/api/v1`, repository, token: owner.token },
    asOwner,
    asReviewer,
    pullRequest,
    /** Runs git in a fresh copy of its branches, which are named like `forge/main`. */
    async git(...args) {
      await fetchBranches();
      return checkout.git(...args);
    },
    /** Adds a commit to a branch. A new branch starts from `main`. */
    async push(branch, contents, message?) {
      await fetchBranches();
      const start = checkout.git('branch', '--remotes', '--list', `forge/${branch}`);
      checkout.git('checkout', '--detach', start || 'forge/main');
      const commit = checkout.commit(contents, message);
      await reach('push', `HEAD:refs/heads/${branch}`);
      await learnOf(branch, commit);
      return commit;
    },
    /** Each of `comments` has a `path`, a `text`, and a `line` or an `oldLine`. */
    review: async (number, { verdict, text = '', comments = [] }) =>
      asReviewer('POST', `/pulls/${number}/reviews`, {
        event: verdicts[verdict] ?? 'COMMENT',
        body: text,
        commit_id: (await pullRequest(number)).head.sha,
        comments: comments.map((comment) => ({
          path: comment.path,
          body: comment.text,
          new_position: comment.line,
          old_position: comment.oldLine,
        })),
      }),
    comment: (number, text) => asReviewer('POST', `/issues/${number}/comments`, { body: text }),
    /** `state` is `pending`, `success`, `failure`, `error`, `warning` or `skipped`. */
    setStatus: (commit, { name: context = 'ci', state, summary, url: link }) =>
      asOwner('POST', `/statuses/${commit}`, {
        context,
        state,
        description: summary,
        target_url: link,
      }),
    /** `style` is `merge`, `squash` or `rebase`. Gitea refuses until it has looked for conflicts. */
    merge: (number, style = 'merge') =>
      eventually(async () => {
        const route = `/v1/repos/${repository}/pulls/${number}/merge`;
        const { status, body } = await owner.api.post(route, { Do: style });
        if (status !== 200 && !/try again later/i.test(body?.message))
          throw new Error(`Gitea did not merge: ${JSON.stringify(body)}`);
        return status === 200;
      }, 'Gitea to merge'),
    close: (number) => asOwner('PATCH', `/pulls/${number}`, { state: 'closed' }),
    edit: (number, changes) => asOwner('PATCH', `/pulls/${number}`, changes),
    async createIssue({ title, body }) {
      const issue = await asReviewer('POST', '/issues', { title, body });
      return { number: issue.number, url: issue.html_url };
    },
    /** Refuses every push to the branches that match, until the function that it gives is called. */
    async protect(pattern) {
      await asOwner('POST', '/branch_protections', { rule_name: pattern, enable_push: false });
      return () => asOwner('DELETE', `/branch_protections/${encodeURIComponent(pattern)}`);
    },
  };
}
