import pg from 'pg';

const walBytesPerCheckpoint = 32 * 1024 * 1024;

/** Does what a PostgreSQL server's background processes would, with autovacuum's own thresholds. */
export async function maintain(pool: pg.Pool): Promise<void> {
  const { rows: changed } = await pool.query<{ name: string; needsVacuum: boolean }>(`
    SELECT * FROM (
      SELECT relname AS name, pg_stat_get_mod_since_analyze(oid) > 50 + reltuples * 0.1 AS "needsAnalyzing",
        pg_stat_get_dead_tuples(oid) > 50 + reltuples * 0.2
          OR pg_stat_get_ins_since_vacuum(oid) > 1000 + reltuples * 0.2 AS "needsVacuum"
      FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind = 'r'
    ) AS tables WHERE "needsAnalyzing" OR "needsVacuum"`);
  // One table at a time, so that requests get the one connection in between.
  for (const { name, needsVacuum } of changed)
    await pool.query(`${needsVacuum ? 'VACUUM ' : ''}ANALYZE ${pg.escapeIdentifier(name)}`);

  // Without checkpoints the write-ahead log, and the replay after a crash, would grow until a clean stop.
  const { rowCount: isDue } = await pool.query(
    'SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - redo_lsn > $1',
    [walBytesPerCheckpoint],
  );
  if (isDue) await pool.query('CHECKPOINT');
}
