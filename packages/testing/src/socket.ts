import { once } from 'node:events';
import { WebSocket } from 'ws';
import { eventually } from './eventually.ts';

/** Opens the live socket with a client's credential, and records what arrives. */
export async function openSocket(client, headers = {}) {
  const socket = new WebSocket(`${client.origin.replace('http', 'ws')}/api/live`, {
    headers: { ...client.headers, ...headers },
  });
  const messages = [];
  socket.on('message', (data: Buffer) => messages.push(JSON.parse(data.toString())));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');

  const send = (message) =>
    socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  const ofType = (type) => messages.filter((message) => message.type === type);
  const next = (type, matches = (_message) => true) =>
    eventually(() => ofType(type).find(matches), type);
  return {
    messages,
    closed,
    send,
    ofType,
    next,
    seqs: () => ofType('event').map(({ event }) => event.seq),
    subscribe(sessionId, afterSeq = 0) {
      send({ type: 'subscribe', sessionId, afterSeq });
      return next('subscribed', (message) => message.sessionId === sessionId);
    },
    pause: () => socket.pause(),
    resume: () => socket.resume(),
    close: () => socket.terminate(),
  };
}
