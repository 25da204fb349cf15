import { eventually } from '@rumo/testing';

/** Plays a runner of Gitea Actions for one job, which prints these lines and fails. */
export async function failNextJob(gitea, repository, lines) {
  let headers = { 'Content-Type': 'application/json' };
  async function call(name, body) {
    const url = `${gitea.url}/api/actions/runner.v1.RunnerService/${name}`;
    const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${name}: ${await response.text()}`);
    return response.json();
  }

  const { token } = await repository.asOwner('POST', '/actions/runners/registration-token');
  const { runner } = await call('Register', { name: 'runner', token, labels: ['test'] });
  headers = { ...headers, 'x-runner-uuid': runner.uuid, 'x-runner-token': runner.token };
  const { id } = await eventually(async () => (await call('FetchTask', {})).task, 'a job');
  const time = new Date().toISOString();
  const rows = lines.map((content) => ({ time, content }));
  await call('UpdateLog', { taskId: id, index: 0, rows, noMore: true });
  await call('UpdateTask', { state: { id, result: 'RESULT_FAILURE', stoppedAt: time } });
}
