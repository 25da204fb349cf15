// The least that a server can do for the same requests: no credential, validation or logging, and one
// statement each. Rumo's figures are read against this one's.
import express from 'express';
import pg from 'pg';
import { WebSocketServer } from 'ws';

const [port, connectionString] = process.argv.slice(2);
const pool = new pg.Pool({ connectionString });
await pool.query(`
  CREATE TABLE IF NOT EXISTS sessions (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    last_seq integer NOT NULL DEFAULT 0
  );
  CREATE TABLE IF NOT EXISTS events (
    session_id uuid NOT NULL REFERENCES sessions,
    seq integer NOT NULL,
    type text NOT NULL,
    actor jsonb NOT NULL,
    payload jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (session_id, seq)
  )`);

const actor = { kind: 'user', id: '00000000-0000-4000-8000-000000000000' };
const app = express().disable('etag').use(express.json());

app.get('/api/health', async (_request, response) => {
  await pool.query('SELECT 1');
  response.json({ status: 'ok' });
});

app.post('/api/sessions', async (_request, response) => {
  const { rows } = await pool.query('INSERT INTO sessions DEFAULT VALUES RETURNING id');
  response.status(201).json(rows[0]);
});

app.post('/api/sessions/:id/events', async ({ params, body }, response) => {
  const { rows } = await pool.query(
    `WITH session AS (UPDATE sessions SET last_seq = last_seq + 1 WHERE id = $1 RETURNING *)
     INSERT INTO events SELECT id, last_seq, $2, $3, $4 FROM session RETURNING *`,
    [params.id, body.type, actor, body.payload],
  );
  for (const socket of sockets.clients)
    socket.send(JSON.stringify({ type: 'event', event: rows[0] }));
  response.status(201).json(rows[0]);
});

app.get('/api/sessions/:id/events', async ({ params }, response) => {
  const { rows } = await pool.query(
    'SELECT * FROM events WHERE session_id = $1 ORDER BY seq DESC LIMIT 200',
    [params.id],
  );
  response.json({ items: rows.reverse() });
});

const sockets = new WebSocketServer({ server: app.listen(Number(port), '127.0.0.1') });
