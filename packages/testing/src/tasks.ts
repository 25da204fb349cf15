import { eventually } from './eventually.ts';

/** A task, with its route and the things that tests do to it most. */
export function taskHandle(client, { id, projectId, sessionId }) {
  const project = `/projects/${projectId}`;
  const route = `${project}/tasks/${id}`;
  const session = `${project}/sessions/${sessionId}`;
  const read = () => client.must('GET', route);
  const events = async () => (await client.must('GET', `${session}/events?taskId=${id}`)).items;
  const payloads = async (type) =>
    (await events()).filter((event) => event.type === type).map(({ payload }) => payload);

  /** Waits for a status. A task that is blocked instead says why. */
  function reaches(status) {
    return eventually(async () => {
      const task = await read();
      if (task.status === 'blocked' && status !== 'blocked')
        throw new Error(`Blocked: ${JSON.stringify(task.blocker)}`);
      return task.status === status && task;
    }, `the status ${status}`);
  }

  async function decide(answer) {
    await reaches('awaiting_approval');
    const { items } = await client.must('GET', `${project}/approvals`);
    return client.must(
      'POST',
      `${project}/approvals/${items.find(({ taskId }) => taskId === id).id}`,
      answer,
    );
  }

  const post = (action, body = {}) => client.must('POST', `${route}/${action}`, body);
  return {
    id,
    route,
    read,
    events,
    payloads,
    reaches,
    decide,
    post,
    status: async () => (await read()).status,
    diff: () => client.must('GET', `${route}/diff`),
    send: (text) => client.must('POST', `${session}/messages`, { text, taskId: id }),
    stop: () => client.must('POST', `${session}/stop`, { taskId: id }),
    async merge() {
      await reaches('in_review');
      return post('merge');
    },
  };
}
