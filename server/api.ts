import type { FastifyInstance } from 'fastify';
import type { Backend } from './backend.ts';
import { openTools, type ToolOptions } from './tools/open-tools.ts';

/** Opens the database, hands it to a journey's backend, and closes it with the server. */
export async function api(app: FastifyInstance, options: ToolOptions & { backend: Backend }): Promise<void> {
  const { tools, close } = await openTools(options);
  app.addHook('onClose', close);

  app.addHook('onRequest', (_request, reply, done) => {
    void reply.header('cache-control', 'no-store');
    done();
  });
  await app.register(options.backend, tools);
}
