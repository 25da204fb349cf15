import { eventually } from './eventually.ts';
import { taskHandle } from './tasks.ts';

/** A workstream, with its route and the things that tests do to it most. */
export function workstreamHandle(client, workstream) {
  const project = `/projects/${workstream.projectId}`;
  const route = `${project}/workstreams/${workstream.id}`;
  const read = () => client.must('GET', route);
  const post = (action, body = {}) => client.must('POST', `${route}/${action}`, body);
  return {
    ...workstream,
    route,
    read,
    post,
    deliver: () => post('deliver'),
    set: (changes) => client.must('PATCH', route, changes),
    paths: async () => (await client.must('GET', `${route}/diff`)).files.map(({ path }) => path),
    task: async (title, more = {}) =>
      taskHandle(
        client,
        await client.must('POST', `${project}/tasks`, {
          title,
          description: '',
          workstreamId: workstream.id,
          ...more,
        }),
      ),
    /** The newest of the tasks that came about in this way. */
    async taskFrom(origin) {
      const { items } = await client.must('GET', `${project}/tasks?workstreamId=${workstream.id}`);
      const found = items.find((task) => task.origin === origin);
      return found && taskHandle(client, found);
    },
    reaches: (status) =>
      eventually(async () => (await read()).status === status, `the status ${status}`),
  };
}
