import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { eventually } from '@rumo/testing';
import { expect } from 'vitest';

const writers = 16;

/**
 * Sixteen writers append to four sessions without a pause. One in four sends an Idempotency-Key, and
 * repeats its request until it has an answer.
 */
export async function writeLoad(rumo, { characters = 200 } = {}) {
  const project = await rumo.project();
  const member = await rumo.person({ project, role: 'developer' });
  const sessions = [];
  while (sessions.length < 4) sessions.push(await project.open('consultiva'));

  const acknowledged = [];
  /** The problem codes that came back, and `no_answer`. */
  const refusals = new Set();
  let isWriting = true;

  async function write({ route }, retries) {
    const text = randomUUID().padEnd(characters, ` ${randomUUID()}`);
    const note = { type: 'note.added', payload: { text } };
    const headers = retries ? { 'Idempotency-Key': text.slice(0, 36) } : {};
    do {
      const answer = await member.post(`${route}/events`, note, headers).catch(() => null);
      if (answer?.status === 201) return acknowledged.push(answer.body);
      refusals.add(answer?.body.code ?? 'no_answer');
      await setTimeout(100);
    } while (retries && isWriting);
  }
  const running = Array.from({ length: writers }, async (_, index) => {
    while (isWriting) await write(sessions[index % sessions.length], index < writers / 4);
  });

  async function stop() {
    isWriting = false;
    await Promise.all(running);
  }

  return {
    member,
    sessions,
    refusals,
    stop,
    /** Resolves when that many more events have been acknowledged. */
    progress(events = 50) {
      const target = acknowledged.length + events;
      return eventually(() => acknowledged.length >= target, 'acknowledged writes');
    },

    /** Every acknowledged event is there as it was acknowledged, nothing is there twice, and `seq` is dense. */
    async verify() {
      await stop();
      const logs = new Map();
      for (const session of sessions) logs.set(session.id, await session.events());
      for (const log of logs.values())
        expect(log.filter(({ seq }, index) => seq !== index + 1)).toEqual([]);
      for (const event of acknowledged)
        expect(logs.get(event.sessionId)[event.seq - 1]).toEqual(event);
      const stored = [...logs.values()].flat();
      expect(new Set(stored.map(({ payload }) => payload.text)).size).toBe(stored.length);
      return { acknowledged: acknowledged.length, stored: stored.length };
    },
  };
}
