import { randomUUID } from 'node:crypto';
import { eventually } from './eventually.ts';
import { bearer, httpClient } from './http.ts';
import { taskHandle } from './tasks.ts';
import { workstreamHandle } from './workstreams.ts';

export const password = 'a made-up password';

/** A session, with its route and the things that tests do to it most. */
export function sessionHandle(client, session) {
  const route = `/projects/${session.projectId}/sessions/${session.id}`;

  /** Adds the events that `log` lacks to it. */
  async function catchUp(log) {
    for (;;) {
      const { items, lastSeq } = await client.must('GET', `${route}/events?afterSeq=${log.length}`);
      log.push(...items);
      if (log.length >= lastSeq) return log;
    }
  }

  const events = () => catchUp([]);
  const waitIn = (log, type, turnId?) =>
    eventually(
      async () =>
        (await catchUp(log)).find(
          (event) => event.type === type && (!turnId || event.turnId === turnId),
        ),
      type,
    );
  const waitFor = (type, turnId?) => waitIn([], type, turnId);
  const send = (text, more = {}) => client.must('POST', `${route}/messages`, { text, ...more });

  /** Waits for a turn to end, and gives what happened in it. */
  async function turn({ turnId }) {
    const log = [];
    const { payload } = await waitIn(log, 'turn.ended', turnId);
    const own = log.filter((event) => event.turnId === turnId);
    const payloads = (type) =>
      own.filter((event) => event.type === type).map((event) => event.payload);
    return {
      ...payload,
      turnId,
      events: own,
      payloads,
      reply: payloads('agent.replied').at(-1)?.text,
    };
  }

  return {
    ...session,
    route,
    events,
    waitFor,
    send,
    turn,
    ask: async (text, more?) => turn(await send(text, more)),
    ideate: async (text?, more = {}) =>
      turn(await client.must('POST', `${route}/ideation`, { text, ...more })),
    fork: async (body) => sessionHandle(client, await client.must('POST', `${route}/fork`, body)),
    types: async () => (await events()).map(({ type }) => type),
    read: () => client.must('GET', route),
    note: (text) =>
      client.must('POST', `${route}/events`, { type: 'note.added', payload: { text } }),
    close: () => client.must('POST', `${route}/close`),
  };
}

/** Set-up through the public API, as an admin. */
export function workspace(admin) {
  async function project(fields = {}) {
    const created = await admin.must('POST', '/projects', { name: 'Lantern', ...fields });
    const route = `/projects/${created.id}`;
    const open = async (kind, name?) =>
      sessionHandle(admin, await admin.must('POST', `${route}/sessions`, { kind, name }));
    const sessions = async () => (await admin.must('GET', `${route}/sessions?limit=200`)).items;
    return {
      ...created,
      route,
      open,
      sessions,
      set: (settings) => admin.must('PATCH', route, settings),
      activate: async () =>
        sessionHandle(admin, await admin.must('POST', `${route}/execution/activate`)),
      task: async (title, more = {}) =>
        taskHandle(
          admin,
          await admin.must('POST', `${route}/tasks`, { title, description: '', ...more }),
        ),
      workstream: async (title, more = {}) =>
        workstreamHandle(
          admin,
          await admin.must('POST', `${route}/workstreams`, { title, ...more }),
        ),
      deliver: () => admin.must('POST', `${route}/execution/deliver`),
    };
  }

  /** A new account with a token and, given a project, a role in it. */
  async function person({ project: of, role, ...fields } = {}) {
    const email = `${randomUUID()}@example.com`;
    const user = await admin.must('POST', '/users', {
      name: 'Test account',
      email,
      password,
      ...fields,
    });
    const { id: tokenId, token } = await admin.must('POST', `/users/${user.id}/tokens`, {
      name: 'test',
    });
    if (of) await admin.must('PUT', `${of.route}/members/${user.id}`, { role });
    return { ...httpClient(admin.origin, bearer(token)), ...user, tokenId };
  }

  async function connect(fields) {
    const settings = {
      name: 'Scripted',
      type: 'openai-compatible',
      model: 'scripted',
      apiKey: 'sk-made-up',
      ...fields,
    };
    const { id } = await admin.must('POST', '/connections', settings);
    return admin.must('PATCH', `/connections/${id}`, { isDefault: true });
  }

  return {
    admin,
    project,
    person,
    connect,
    task: (task) => taskHandle(admin, task),
    workstream: (workstream) => workstreamHandle(admin, workstream),
  };
}
