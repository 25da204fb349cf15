import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import {
  createDatabase,
  download,
  eventually,
  git,
  longSleep,
  makeRepository,
  preparedDataFolder,
  runCommand,
  runSql,
  scratchFolder,
  serveRepository,
  startModelServer,
  upload,
  writeFile,
} from '@rumo/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { gatedGit, hasPostgres, newPath, runOn, serve, spawnOn } from '../../test/backups.ts';

const onPostgres = async (env = {}) => ({
  dataDir: scratchFolder('data'),
  env: { RUMO_DATABASE_URL: await createDatabase(), ...env },
});
const succeeded = (words) => ({ code: 0, output: expect.stringMatching(words) });

/** Appends notes, awkward for a format of lines, until it is told to stop. */
function keepWriting(session) {
  let isStopped = false;
  const writing = (async () => {
    while (!isStopped) await session.note('One line,\r\n"another" \\n \u2028 🏮');
  })();
  return () => ((isStopped = true), writing);
}

/** What the session holds after a restore must be an unbroken start of `written`. */
async function expectStartOf(written, session, atLeast) {
  const { lastSeq } = await session.read();
  expect(lastSeq).toBeGreaterThanOrEqual(atLeast);
  expect(await session.events()).toEqual(written.slice(0, lastSeq));
  expect((await session.note('Next')).seq).toBe(lastSeq + 1);
}

describe.runIf(hasPostgres)('a busy installation moves', () => {
  test('from the embedded database to PostgreSQL, where its unmerged tasks are delivered', async () => {
    const model = await startModelServer();
    onTestFinished(() => model.close());
    const old = await serve({});
    await old.connect({ baseUrl: model.url });
    const origin = makeRepository();
    origin.commit({ 'second.txt': '' });
    const source = newPath('shallow');
    git('.', 'clone', '--depth=1', `file://${origin.path}`, source);
    const project = await old.project({ source });
    await project.activate();

    model.scriptEach({
      review: [writeFile('review', ''), 'Done.'],
      approval: [writeFile('approval', ''), runCommand('touch approved', true), 'Done.'],
      working: [runCommand(`touch unsaved; ${longSleep().command}`), 'Done.'],
    });
    const [review, approval, working] = [
      await project.task('review'),
      await project.task('approval'),
      await project.task('working'),
    ];
    await review.reaches('in_review');
    await approval.reaches('awaiting_approval');
    const unsaved = `${old.dataDir}/worktrees/${project.id}/${working.id}-agent/files/unsaved`;
    await eventually(() => existsSync(unsaved));
    const clone = `${old.dataDir}/repositories/${project.id}.git`;
    const liveState = () => [
      git(clone, 'for-each-ref'),
      readFileSync(`${clone}/worktrees/${working.id}-agent/index`),
    ];
    const liveBefore = liveState();

    const tools = await old.admin.must('POST', '/mcp-servers', {
      name: 'Tracker',
      command: 'true',
      env: { API_KEY: 'made-up' },
    });
    const notes = await project.open('consultiva');
    const { seq } = await notes.note('Before the backup');
    const bytes = Buffer.concat([Buffer.from('GIF89a'), randomBytes(3_000_000)]);
    const { body: attachment } = await upload(old.admin, project, 'a.gif', bytes);
    const stopWriting = keepWriting(notes);
    const file = newPath('backup.rumo');
    expect(await runOn(old, 'backup', file)).toEqual(
      succeeded(/secret\.key.*"Scripted".*"Tracker"/s),
    );
    await stopWriting();
    const written = await notes.events();
    expect(liveState()).toEqual(liveBefore);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(readdirSync(path.dirname(file))).toEqual(['backup.rumo']);
    expect(readdirSync(old.dataDir).join()).not.toContain('backup');
    await old.stop();

    const target = await onPostgres();
    copyFileSync(`${old.dataDir}/secret.key`, `${target.dataDir}/secret.key`);
    rmSync(old.dataDir, { recursive: true });
    expect(await runOn(target, 'restore', file)).toEqual(succeeded(/Stored keys work/));
    // Spares the wait for the leases of the old engine to run out.
    await runSql(
      target.env.RUMO_DATABASE_URL,
      'UPDATE runs SET lease_expires_at = now() WHERE fencing_token IS NOT NULL',
    );
    await serve({ ...target, port: old.port });

    await expectStartOf(written, notes, seq);
    expect((await download(old.admin, project, attachment)).bytes.equals(bytes)).toBe(true);
    expect((await old.admin.must('GET', '/mcp-servers')).items).toEqual([
      { ...tools, secretNames: ['API_KEY'] },
    ]);
    await approval.decide({ decision: 'approve' });
    for (const task of [review, approval, working]) await task.merge();
    await working.reaches('merged');
    const { branch } = await project.deliver();
    expect(git(source, 'diff', '--name-only', 'main', branch).split('\n')).toEqual([
      'approval',
      'approved',
      'review',
      'unsaved',
    ]);
    git(`${target.dataDir}/repositories/${project.id}.git`, 'fsck');
  });

  test('from PostgreSQL to the embedded database, without its key, while things are deleted', async () => {
    const { PATH, shutAt } = gatedGit();
    const installation = await onPostgres({ PATH });
    const old = await serve(installation);
    await old.connect({ baseUrl: 'http://127.0.0.1:9' });
    const remote = await serveRepository(makeRepository(), { credentials: 'ada:made-up' });
    onTestFinished(() => remote.close());
    const source = remote.url.replace('//', '//ada:made-up@');
    const [kept, doomed] = [await old.project({ name: 'Private', source }), await old.project()];
    const [notes, erased] = [await kept.open('consultiva'), await kept.open('consultiva')];
    await (await doomed.open('consultiva')).note('In the deleted project');
    await erased.note('In the deleted session');
    await erased.close();
    // More than one page of rows, and more than one batch of bytes.
    const url = installation.env.RUMO_DATABASE_URL;
    await runSql(
      url,
      `UPDATE sessions SET last_seq = 1100 WHERE id = '${notes.id}';
       INSERT INTO session_events (session_id, seq, type, actor_kind, actor_id, payload)
         SELECT '${notes.id}', n, 'note.added', 'system', 'rumo', json_build_object('text', repeat('é', 600))
         FROM generate_series(1, 1100) AS n;
       INSERT INTO session_marks (user_id, session_id)
         SELECT gen_random_uuid(), '${notes.id}' FROM generate_series(1, 1100)`,
    );

    const stopWriting = keepWriting(notes);
    const [afterLog, afterSnapshot] = [shutAt('--show-object-format'), shutAt('pack-objects')];
    const file = newPath('backup.rumo');
    const backup = spawnOn(installation, 'backup', file);
    await afterLog.reached();
    await old.admin.must('DELETE', erased.route);
    const { seq } = await notes.note('After the log was first copied');
    afterLog.open();
    await afterSnapshot.reached();
    await old.admin.must('DELETE', `${doomed.route}?force=true`);
    afterSnapshot.open();
    expect((await backup.exited).code).toBe(0);
    await stopWriting();
    const written = await notes.events();
    await old.stop();
    const rowsOf = (table) =>
      String(gunzipSync(execFileSync('tar', ['-xOf', file, `tables/${table}.jsonl.gz`])));
    expect(rowsOf('session_events')).not.toContain('In the deleted session');
    expect(rowsOf('session_marks').match(/\n/g)).toHaveLength(1100);

    const target = { dataDir: preparedDataFolder() };
    expect(await runOn(target, 'restore', file)).toEqual(
      succeeded(/cannot be read:\n.*"Scripted"\n.*"Private"\n/),
    );
    const { admin } = await serve({ ...target, port: old.port });
    await expectStartOf(written, notes, seq);
    expect((await admin.get(erased.route)).status).toBe(404);
    expect((await admin.get('/projects')).body.items).toMatchObject([{ id: kept.id }]);
    expect((await admin.get('/connections')).body.items).toMatchObject([{ hasApiKey: false }]);
  });
});
