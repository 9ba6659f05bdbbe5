import type { FastifyInstance } from 'fastify';
import type { Backend } from './backend.ts';
import { createWriteOnce } from './database/idempotency.ts';
import { migrate } from './database/migrate.ts';
import { SERVER_MIGRATIONS } from './database/migrations.ts';
import { openDatabase } from './database/sqlite.ts';

/** Opens the database, hands it to a journey's backend, and closes it with the server. */
export async function api(app: FastifyInstance, options: { backend: Backend; dataDir: string }): Promise<void> {
  const database = openDatabase(options.dataDir);
  app.addHook('onClose', database.close);
  await migrate(database, 'server', SERVER_MIGRATIONS);

  app.addHook('onRequest', (_request, reply, done) => {
    void reply.header('cache-control', 'no-store');
    done();
  });
  await app.register(options.backend, {
    db: database.db,
    migrate: (migrations) => migrate(database, 'backend', migrations),
    writeOnce: createWriteOnce(database.db),
  });
}
