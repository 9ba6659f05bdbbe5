import { once } from 'node:events';
import { createServer } from 'node:net';
import { HOST } from './storybook.ts';

const DEFAULT_PORT = '6006';
const MAX_PORT = 65535;

/** The port that `--port` asks for, or any for 0. Throws unless it is free. */
export async function freePort(written = DEFAULT_PORT): Promise<number> {
  if (!/^\s*\d+\s*$/.test(written) || Number(written) > MAX_PORT) {
    throw new Error(`--port must be a whole number from 0 to ${MAX_PORT}, not "${written}".`);
  }
  const server = createServer().listen(Number(written), HOST);
  await once(server, 'listening').catch((cause: unknown) => {
    const isTaken = cause instanceof Error && 'code' in cause && cause.code === 'EADDRINUSE';
    const fault = isTaken ? 'is in use' : 'cannot be used';
    throw new Error(`Port ${Number(written)} ${fault}. Choose another with --port, or --port 0 for any.`, { cause });
  });
  const address = server.address();
  await once(server.close(), 'close');
  return typeof address === 'object' && address ? address.port : Number(written);
}
