import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { activation, startTestApi } from '../../test/harness.ts';
import { executing, model } from '../../test/session-model.ts';

const { admin, project: newProject, sql } = await startTestApi();

const note = { type: 'note.added', payload: { text: 'A note' } };
const requests = {
  create: ({ P, kind, name }) => admin.post(`${P}/sessions`, { kind, name }),
  rename: ({ S, name }) => admin.patch(S, { name }),
  append: ({ S }) => admin.post(`${S}/events`, note),
  postActivation: ({ S }) => admin.post(`${S}/events`, activation),
  activate: ({ P, id }) => admin.post(`${P}/execution/activate`, { sessionId: id }),
  activateAny: ({ P }) => admin.post(`${P}/execution/activate`),
  close: ({ S }) => admin.post(`${S}/close`),
  reopen: ({ S }) => admin.post(`${S}/reopen`),
  promote: ({ S, name }) => admin.post(`${S}/promote`, { name }),
};

const operation = fc.record({
  type: fc.constantFrom(...Object.keys(requests)),
  target: fc.nat(4),
  kind: fc.constantFrom('consultiva', 'criativa'),
  name: fc.constantFrom(null, 'One', 'Two'),
});
/** Each inner list is sent all at once. */
const history = fc.array(fc.array(operation, { minLength: 2, maxLength: 5 }), {
  minLength: 6,
  maxLength: 12,
});

function* orders(items) {
  if (items.length === 0) yield [];
  for (const [index, first] of items.entries())
    for (const rest of orders(items.toSpliced(index, 1))) yield [first, ...rest];
}

const byId = (sessions) => Object.fromEntries(sessions.map((each) => [each.id, each]));

function readSessions(projectId) {
  return sql(
    `SELECT id, kind, name, status,
       ARRAY(
         SELECT (SELECT type FROM session_events WHERE session_id = id AND seq = place)
         FROM generate_series(1, greatest(last_seq, (SELECT max(seq) FROM session_events WHERE session_id = id))) AS place
       ) AS log
     FROM sessions WHERE project_id = $1`,
    projectId,
  );
}

/** The state after the operations in this order, if the model gives each the answer that it got. */
function replay(before, order) {
  const state = structuredClone(before);
  const agrees = order.every(({ type, id, answer, ...fields }) => {
    const session = state.sessions.find((each) => each.id === id);
    return model[type](state, { ...fields, session, newId: answer }) === answer;
  });
  return agrees ? state : null;
}

async function runAtOnce(project, before, operations) {
  const done = await Promise.all(
    operations.map(async (each) => {
      const { id } = before.sessions[each.target % before.sessions.length];
      const P = project.route;
      const { body } = await requests[each.type]({ ...each, id, P, S: `${P}/sessions/${id}` });
      return { ...each, id, answer: body.code ?? body.seq ?? body.id };
    }),
  );
  const stored = byId(await readSessions(project.id));
  for (const order of orders(done)) {
    const state = replay(before, order);
    if (state && isDeepStrictEqual(byId(state.sessions), stored)) return state;
  }
  throw new Error(`No order explains this: ${JSON.stringify({ before, done, stored }, null, 1)}`);
}

test(
  'whatever is done to sessions at once ends as if it had been done in some order, by the rules',
  { timeout: 30 * 60_000 },
  () =>
    fc.assert(
      fc.asyncProperty(history, async (batches) => {
        const project = await newProject();
        let state = { sessions: await readSessions(project.id) };
        for (const operations of batches) {
          state = await runAtOnce(project, state, operations);
          const { session } = await admin.must('GET', `${project.route}/execution/session`);
          expect(session?.id).toBe(executing(state)?.id);
        }
      }),
      {
        seed: Number(process.env.RUMO_FAULT_SEED ?? 1),
        numRuns: process.env.RUMO_FAULTS === 'long' ? 500 : 8,
      },
    ),
);
