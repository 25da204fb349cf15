// server-everything would listen on every interface, at a fixed port.
import { Server } from 'node:http';
import { Server as NetServer } from 'node:net';

Server.prototype.listen = function listen() {
  return NetServer.prototype.listen.call(this, 0, '127.0.0.1', () =>
    console.log(`http://127.0.0.1:${this.address().port}`),
  );
};
