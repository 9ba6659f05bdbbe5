import { once } from 'node:events';
import { createServer } from 'node:net';
import { portNumber } from '../port.ts';
import { HOST } from './storybook.ts';

const DEFAULT_PORT = '6006';

/** The port that `--port` asks for, or any for 0. Throws unless it is free. */
export async function freePort(written = DEFAULT_PORT): Promise<number> {
  const port = portNumber(written, '--port');
  const server = createServer().listen(port, HOST);
  await once(server, 'listening').catch((cause: unknown) => {
    const isTaken = cause instanceof Error && 'code' in cause && cause.code === 'EADDRINUSE';
    const fault = isTaken ? 'is in use' : 'cannot be used';
    throw new Error(`Port ${port} ${fault}. Choose another with --port, or --port 0 for any.`, { cause });
  });
  const address = server.address();
  await once(server.close(), 'close');
  return typeof address === 'object' && address ? address.port : port;
}
