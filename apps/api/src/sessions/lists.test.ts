import { expect, test } from 'vitest';
import { startTestApi } from '../../test/harness.ts';

const rumo = await startTestApi();
const projects = [await rumo.project(), await rumo.project(), await rumo.project()];
const member = await rumo.person({ project: projects[0], role: 'viewer' });
await rumo.admin.must('PUT', `${projects[1].route}/members/${member.id}`, { role: 'viewer' });

// Many share a moment, so that pages end in the middle of one.
await rumo.sql(
  `INSERT INTO sessions (id, tag, project_id, kind, status, created_at, last_activity_at, deleted_at)
   SELECT md5(n::text)::uuid, left(md5(n::text), 8), ($1::uuid[])[n % 3 + 1],
     (enum_range(NULL::session_kind))[n % 2 + 1], (enum_range(NULL::session_status))[(n % 5 = 0)::int + 1],
     to_timestamp(n / 9), to_timestamp(n * 7 % 11), CASE WHEN n % 25 = 0 THEN now() END
   FROM generate_series(1, 120) AS n`,
  projects.map(({ id }) => id),
);

async function pagedIds(route, filter) {
  const ids = [];
  for (let cursor = ''; cursor !== null;) {
    const query = new URLSearchParams({ ...filter, limit: 7, ...(cursor && { cursor }) });
    const { items, nextCursor } = await member.must('GET', `${route}?${query}`);
    ids.push(...items.map(({ id }) => id));
    cursor = nextCursor;
  }
  return ids;
}

async function plainIds(among, order, { kind = null, status = null }) {
  const rows = await rumo.sql(
    `SELECT id FROM sessions WHERE project_id = ANY($1) AND deleted_at IS NULL
       AND kind = coalesce($2, kind) AND status = coalesce($3, status) ORDER BY ${order} DESC, id DESC`,
    among.map(({ id }) => id),
    kind,
    status,
  );
  expect(rows).not.toEqual([]);
  return rows.map(({ id }) => id);
}

test.each([
  {},
  { kind: 'criativa' },
  { status: 'closed' },
  { kind: 'consultiva', status: 'active' },
])('the pages of a list with %j add up to what a plain query gives', async (filter) => {
  const [first, second] = projects;
  expect(await pagedIds(`${first.route}/sessions`, filter)).toEqual(
    await plainIds([first], 'created_at', filter),
  );
  expect(await pagedIds('/sessions', filter)).toEqual(
    await plainIds([first, second], 'last_activity_at', filter),
  );
});

test("asking for another's project lists nothing", async () => {
  expect(await pagedIds('/sessions', { projectId: projects[2].id })).toEqual([]);
});
