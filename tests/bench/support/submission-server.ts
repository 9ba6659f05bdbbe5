// One contender's server, in a process of its own. It answers its parent's messages with its memory and its count of rows.
import Fastify from 'fastify';
import { sql } from 'kysely';
import { SERVICE_PATH } from '../../../engine/runtime/service/wire.ts';
import { createLog } from '../../../server/log.ts';
import { startServer } from '../../../server/start.ts';
import { openTools } from '../../../server/tools/open-tools.ts';
import { compileFolder } from '../../e2e/support/sites.ts';

const [contender, journeyDir, dataDir, databaseUrl] = process.argv.slice(2);
const env = { DATABASE_URL: databaseUrl || undefined, RATE_LIMIT: '1000000' };
const { db } = (await openTools({ dataDir, env })).tools;

/** As it is deployed: with its headers, limits and log of requests. */
async function ours() {
  const log = createLog(() => undefined, 'info');
  return (await startServer({ port: 0, dataDir, env, log, journey: compileFolder(journeyDir), isDeployed: true })).url;
}

async function bare() {
  await db.schema.createTable('bare').addColumn('body', 'text').execute();
  const app = Fastify().post(`/${SERVICE_PATH}/submissions`, async ({ body }, reply) => {
    await db
      .insertInto('bare')
      .values({ body: JSON.stringify(body) })
      .execute();
    return reply.code(201).send({ reference: 'none' });
  });
  return app.listen({ host: '127.0.0.1', port: 0 });
}

process.on('disconnect', () => process.exit());
process.on('message', async () => {
  const { rows } =
    await sql`select count(*) as count from ${sql.table(contender === 'ours' ? 'server_submissions' : 'bare')}`.execute(
      db,
    );
  globalThis.gc();
  process.send({ stored: Number(rows[0].count), ...process.memoryUsage() });
});
process.send(await (contender === 'ours' ? ours() : bare()));
