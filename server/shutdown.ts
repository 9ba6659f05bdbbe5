import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

const GRACE_MS = 5000;
const SWEEP_MS = 20;

/** Returns a `close` that lets running requests finish, within a grace period, and waits for nothing else. */
export function prepareShutdown(app: FastifyInstance): () => Promise<void> {
  const sockets = new Set<Socket>();
  app.server.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });

  function dropIdleConnections(): void {
    app.server.closeIdleConnections();
    // Browsers open spare connections ahead of need, and Node does not count those as idle.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  return async () => {
    const sweep = setInterval(dropIdleConnections, SWEEP_MS);
    const deadline = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
    try {
      await app.close();
    } finally {
      clearInterval(sweep);
      clearTimeout(deadline);
    }
  };
}
