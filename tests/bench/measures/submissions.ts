import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { isAbsolute, join } from 'node:path';
import { build } from 'rolldown';
import { SERVICE_PATH } from '../../../engine/runtime/service/wire.ts';
import { inTurns } from '../support/figures.ts';
import { journeyFolder, ROOT, scratchFolder } from '../support/scratch.ts';
import { journeyOf, screensOf } from '../support/work.ts';

const SCREENS = screensOf(4, 5);
const ANSWERS = Object.fromEntries(SCREENS.flat().map(({ name }) => [name, `The answer to ${name}`]));
const CONNECTIONS = 32;
const BATCH = 2000;
const ROUNDS = 5;
const ALL = 100_000;

/** Bundled as the package is. A checkout's loader names every closure as it is made, which costs a quarter of the time. */
async function builtServer() {
  const folder = scratchFolder();
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const file = join(folder, 'server.mjs');
  await build({
    input: join(import.meta.dirname, '../support/submission-server.ts'),
    platform: 'node',
    logLevel: 'silent',
    external: (id) => !id.startsWith('.') && !isAbsolute(id),
    output: { file, codeSplitting: false },
  });
  return file;
}

async function startContender(server: string, name: string, databaseUrl: string) {
  const args = [name, journeyFolder(journeyOf(SCREENS, [{ store: true }])), scratchFolder(), databaseUrl];
  const child = fork(server, args, { execArgv: ['--expose-gc'] });
  const [url] = await once(child, 'message');
  const agent = new Agent({ keepAlive: true });
  let sent = 0;

  async function post(answers: object) {
    const id = randomUUID();
    const headers = { 'content-type': 'application/json', 'idempotency-key': id };
    const visit = { id, locale: 'en-US', today: '2027-01-15', start: 's0' };
    const sending = request(`${url}/${SERVICE_PATH}/submissions`, { method: 'POST', agent, headers });
    const [reply] = await once(sending.end(JSON.stringify({ version: 1, step: 's3', answers, visit })), 'response');
    await once(reply.resume(), 'end');
    return reply.statusCode;
  }

  return {
    post,
    /** Gives the milliseconds for each. */
    async submit(count: number) {
      const [start, end] = [performance.now(), sent + count];
      const connection = async () => {
        while (sent < end) {
          sent += 1;
          assert.equal(await post(ANSWERS), 201);
        }
      };
      await Promise.all(Array.from({ length: CONNECTIONS }, connection));
      return (performance.now() - start) / count;
    },
    /** Fails unless all that was sent is stored. */
    async megabytes() {
      child.send('report');
      const [{ stored, heapUsed, rss }] = await once(child, 'message');
      assert.equal(stored, sent);
      return { heap: heapUsed / 2 ** 20, resident: rss / 2 ** 20 };
    },
    close() {
      agent.destroy();
      child.disconnect();
    },
  };
}

async function figuresOn(database: string, url: string, server: string) {
  const [ours, bare] = [await startContender(server, 'ours', url), await startContender(server, 'bare', url)];
  assert.equal(await ours.post({ ...ANSWERS, q1: 'no' }), 422);
  await Promise.all([ours.submit(5 * BATCH), bare.submit(5 * BATCH)]);
  const ms = await inTurns(ROUNDS, { ours: () => ours.submit(BATCH), bare: () => bare.submit(BATCH) });
  await bare.megabytes();
  bare.close();
  const warm = (5 + ROUNDS) * BATCH;
  const before = await ours.megabytes();
  await ours.submit(ALL - warm);
  const after = await ours.megabytes();
  ours.close();
  const memory = { unit: 'MB', beside: `ours, after ${warm.toLocaleString('en-US')}`, target: 1.1 };
  return [
    {
      work: `A checked submission, ${database}`,
      unit: 'ms',
      ours: ms.ours,
      beside: 'a bare insert',
      theirs: ms.bare,
      target: 2,
    },
    { work: 'Its heap after 100,000', ours: after.heap, theirs: before.heap, ...memory },
    { work: 'Its resident memory after 100,000', ours: after.resident, theirs: before.resident, ...memory },
  ];
}

export async function submissions() {
  const server = await builtServer();
  const postgres = process.env.BENCH_DATABASE_URL;
  const figures = await figuresOn('SQLite', '', server);
  return postgres ? [...figures, ...(await figuresOn('PostgreSQL', postgres, server))] : figures;
}
