import { expect, testFresh as test } from '../support/fixtures.ts';
import { interleaved, repeat, report, timed } from './measure.ts';

const env = { RUMO_RATE_LIMIT: '0' };
const rare = 'ideação';

/** Twenty words from 50,000, a few of them common and most of them rare, as in prose. */
function sentence(seed) {
  let state = seed + 1;
  return Array.from({ length: 20 }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return `w${Math.floor(50_000 ** ((state % 10_007) / 10_007)).toString(36)}`;
  }).join(' ');
}

async function filled(rumo, messages) {
  const project = await rumo.project();
  const sessions = [];
  await repeat(messages / 100, async () => sessions.push(await project.open('consultiva')));
  await repeat(messages, (index) =>
    sessions[index % sessions.length].note(
      index % (messages / 5) ? sentence(index) : `${sentence(index)} ${rare}`,
    ),
  );
  const reader = await rumo.person({ project, role: 'viewer' });
  return async () => expect((await reader.must('GET', '/search?q=ideacao')).items).toHaveLength(5);
}

test('a rare word takes at most twice as long among 100,000 messages as among 10,000', async ({
  start,
}) => {
  const searches = [
    await filled(await start({ env }), 10_000),
    await filled(await start({ env }), 100_000),
  ];
  const [few, many] = await interleaved(201, searches, timed);
  report('Search, ms', { '10,000': few, '100,000': many, ratio: many / few });
  expect(many / few).toBeLessThanOrEqual(2);
});
