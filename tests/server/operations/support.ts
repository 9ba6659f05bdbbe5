import { once } from 'node:events';
import { connect } from 'node:net';
import { onTestFinished } from 'vitest';
import type { Backend } from '../../../server/index.ts';
import { createLog } from '../../../server/log.ts';
import { compileFolder, JOURNEYS } from '../../e2e/support/sites.ts';

export const journey = compileFolder(JOURNEYS.callback);

export const echo: Backend = async (api, { db }) => {
  api.get('/ping', async () => ({ pong: true }));
  api.post('/echo', async ({ body }) => body);
  api.get('/one', () => db.selectNoFrom((select) => select.lit(1).as('one')).executeTakeFirst());
};

/** A log whose lines are kept. */
export function keptLog() {
  const lines: Record<string, unknown>[] = [];
  return { lines, log: createLog((line) => lines.push(JSON.parse(line)), 'info') };
}

/** A connection to a test's server, for what `fetch` cannot send. `answer` is all that came back before it closed. */
export async function rawConnection(url: string) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  let received = '';
  socket.on('data', (bytes) => (received += bytes)).on('error', () => undefined);
  const answer = new Promise<string>((resolve) => socket.on('close', () => resolve(received)));
  return { socket, answer };
}
