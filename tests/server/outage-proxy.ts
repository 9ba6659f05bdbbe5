import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** Stands in front of a test's PostgreSQL, to take it away and bring it back. Use its `url` as DATABASE_URL. */
export async function outageProxy(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let state: 'up' | 'cut' | 'silent' = 'up';

  function relay(from: Socket, to: Socket) {
    sockets.add(from);
    from.on('data', (bytes) => state === 'up' && to.write(bytes));
    from.on('error', () => undefined);
    from.on('close', () => {
      sockets.delete(from);
      to.destroy();
    });
  }

  const server = createServer({ noDelay: true }, (client) => {
    if (state === 'cut') return void client.resetAndDestroy();
    const database = connect({ host: target.hostname, port: Number(target.port || 5432), noDelay: true });
    relay(client, database);
    relay(database, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function cut() {
    state = 'cut';
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(() => {
    cut();
    server.close();
  });

  const url = new URL(databaseUrl);
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url: url.href,
    /** Drops every connection, and resets new ones. */
    cut,
    /** Leaves connections open and loses whatever is sent, as a dead network does. */
    silence: () => void (state = 'silent'),
    restore: () => void (state = 'up'),
  };
}
