import { expect } from '@playwright/test';
import autocannon from 'autocannon';
import { interleaved, repeat, report, timed } from './measure.ts';
import { developerOf, note, test } from './subjects.ts';

const connections = 16;
const rounds = 5;
const seconds = 3;

async function openMany(developer) {
  const sessions = [];
  await repeat(connections, async () => sessions.push(await developer.open()));
  return sessions;
}

const append = ({ route }) => ({ method: 'POST', route: `${route}/events`, bodies: [note] });
const appendToMany = async (developer) => (await openMany(developer)).map(append);

/** Each gives the requests that the connections share out. */
const measures = {
  'append to one session': { requests: async (developer) => [append(await developer.open())] },
  'append to 16 sessions': { requests: appendToMany },
  '200-event tail': {
    target: 0.8,
    requests: async (developer) => {
      const route = `${(await developer.open()).route}/events`;
      await repeat(1000, () => developer.must('POST', route, note));
      expect((await developer.must('GET', route)).items).toHaveLength(200);
      return [{ method: 'GET', route, bodies: [undefined] }];
    },
  },
  create: {
    ofFloor: appendToMany,
    requests: ({ sessions }) => [
      { method: 'POST', route: sessions, bodies: [{ kind: 'consultiva', name: 'A question' }] },
    ],
  },
  rename: {
    ofFloor: appendToMany,
    requests: async (developer) =>
      (await openMany(developer)).map(({ route }) => ({
        method: 'PATCH',
        route,
        bodies: [{ name: 'One name' }, { name: 'Another name' }],
      })),
  },
};

async function load({ developer, requests }) {
  let next = 0;
  const result = await autocannon({
    url: developer.origin,
    connections,
    duration: seconds,
    sampleInt: 100,
    setupClient(client) {
      const { method, route, bodies } = requests[next++ % requests.length];
      const headers = { ...developer.headers, 'Content-Type': 'application/json' };
      const path = `/api${route}`;
      client.setRequests(
        bodies.map((body) => ({ method, path, headers, body: JSON.stringify(body) })),
      );
    },
  });
  expect(result).toMatchObject({ errors: 0, non2xx: 0 });
  // Or else the next subject's round would pay for this one's indexing.
  const leftOver = (await timed(developer.settle)) / 1000;
  return {
    answered: result['2xx'] / result.duration,
    searchable: result['2xx'] / (result.duration + leftOver),
  };
}

for (const [name, { requests, ofFloor = requests, target = 0.45 }] of Object.entries(measures)) {
  test(`${name} reaches ${target} of the floor`, async ({ launch }) => {
    const subjects = [];
    for (const kind of ['floor', 'postgresql', 'embedded']) {
      const developer = await developerOf(await launch(kind));
      subjects.push({
        developer,
        requests: await (kind === 'floor' ? ofFloor : requests)(developer),
      });
      await developer.settle();
    }

    const [floor, postgresql, embedded] = await interleaved(rounds, subjects, load);
    for (const rate of ['answered', 'searchable']) {
      report(`${name}, ${rate} a second`, {
        floor: floor[rate],
        postgresql: postgresql[rate],
        ratio: postgresql[rate] / floor[rate],
        embedded: embedded[rate],
      });
    }
    expect(postgresql.answered / floor.answered).toBeGreaterThanOrEqual(target);
  });
}
