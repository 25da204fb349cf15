import { once } from 'node:events';
import { expect } from '@playwright/test';
import { eventually } from '@rumo/testing';
import { WebSocket } from 'ws';
import { interleaved, median, repeat, report, timed } from './measure.ts';
import { send } from './send.ts';
import { developerOf, note, test } from './subjects.ts';

const append = (client, { route }, body = note) => send(client, `${route}/events`, body);

/** A socket that counts the events it gets in order, and keeps none. */
async function follow({ origin, headers }, { id: sessionId }, afterSeq = 0) {
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/api/live`, { headers });
  const follower = { socket, seq: afterSeq, misplaced: 0, closed: once(socket, 'close') };
  socket.on('message', (data: Buffer) => {
    const { type, event } = JSON.parse(data.toString());
    if (type === 'event' && event.seq !== ++follower.seq) follower.misplaced += 1;
    socket.emit(type);
  });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'subscribe', sessionId, afterSeq }));
  // The floor sends everything to everyone, and says nothing of it.
  if (headers.Authorization) await once(socket, 'subscribed');
  return follower;
}

test('an append reaches a socket in at most 1.5 times the floor', async ({ launch }) => {
  const subjects = [];
  for (const kind of ['floor', 'postgresql', 'embedded']) {
    const developer = await developerOf(await launch(kind));
    const session = await developer.open();
    subjects.push({ developer, session, ...(await follow(developer, session)) });
  }

  async function round({ developer, session, socket }) {
    const delays = [];
    while (delays.length < 1000) {
      const delivery = timed(() => once(socket, 'event'));
      await append(developer, session);
      delays.push(await delivery);
    }
    await developer.settle();
    return median(delays);
  }
  const [floor, postgresql, embedded] = await interleaved(9, subjects, round);
  report('Append to delivery, ms', { floor, postgresql, ratio: postgresql / floor, embedded });
  expect(postgresql / floor).toBeLessThanOrEqual(1.5);
});

for (const kind of ['postgresql', 'embedded']) {
  test(`1,000 sockets on one session miss none of 1,000 events, on ${kind}`, async ({ launch }) => {
    const subject = await launch(kind);
    const developer = await developerOf(subject);
    const session = await developer.open();
    const followers = [];
    await repeat(1000, async () => followers.push(await follow(developer, session)));

    const taken = await timed(async () => {
      await repeat(1000, () => append(developer, session));
      await eventually(() => followers.every(({ seq }) => seq === 1000));
    });
    report(`1,000 sockets, ${kind}`, {
      'deliveries a second': 1e9 / taken,
      MB: subject.megabytes(),
    });
    expect(followers.filter(({ misplaced }) => misplaced > 0)).toEqual([]);
  });
}

test('clients that stop reading are dropped and resume, and take next to no memory', async ({
  launch,
}) => {
  const long = { ...note, payload: { text: 'x'.repeat(50_000) } };
  async function peakWith(stalledClients) {
    const subject = await launch('postgresql');
    const developer = await developerOf(subject);
    const session = await developer.open();
    const stalled = [];
    await repeat(stalledClients, async () => stalled.push(await follow(developer, session)));
    for (const { socket } of stalled) socket.pause();
    await repeat(4000, () => append(developer, session, long));
    const peak = subject.megabytes('VmHWM');

    for (const { socket } of stalled) socket.resume();
    await Promise.all(stalled.map(({ closed }) => closed));
    expect(stalled.filter(({ seq }) => seq === 4000)).toEqual([]);
    const resumed = await follow(developer, session, stalled[0]?.seq);
    expect(resumed).toMatchObject({ seq: 4000, misplaced: 0 });
    await subject.stop();
    return peak;
  }

  const [alone, withStalled] = await interleaved(3, [0, 20], peakWith);
  report('Peak during 200 MB of notes, MB', { alone, 'with 20 stalled clients': withStalled });
  expect(withStalled - alone).toBeLessThan(100);
});
