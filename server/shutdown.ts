import type { Socket } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { Settings } from './settings.ts';

const SWEEP_MS = 20;

export interface Shutdown {
  isStopping: () => boolean;
  /** Lets running requests finish, within a grace period, and waits for nothing else. */
  close: () => Promise<void>;
}

export function prepareShutdown(app: FastifyInstance, { shutdownDelayMs, shutdownGraceMs }: Settings): Shutdown {
  const sockets = new Set<Socket>();
  let closing: Promise<void> | undefined;
  app.server.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });

  function dropIdleConnections(): void {
    app.server.closeIdleConnections();
    // Browsers open spare connections ahead of need, and Node does not count those as idle.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  function giveUp(): void {
    if (sockets.size > 0) app.log.warn({ connections: sockets.size }, 'The grace period ended with requests running');
    app.server.closeAllConnections();
  }

  async function close(): Promise<void> {
    if (app.server.listening) app.log.info('Stopping');
    // A load balancer goes on sending requests until it has seen readiness fail.
    if (shutdownDelayMs > 0 && app.server.listening) await pause(shutdownDelayMs);
    const sweep = setInterval(dropIdleConnections, SWEEP_MS);
    const deadline = setTimeout(giveUp, shutdownGraceMs);
    try {
      await app.close();
    } finally {
      clearInterval(sweep);
      clearTimeout(deadline);
    }
  }

  return { isStopping: () => closing !== undefined, close: () => (closing ??= close()) };
}
