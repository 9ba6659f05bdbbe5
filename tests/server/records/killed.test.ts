import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { HAS_POSTGRES, POSTGRES, SQLITE, type TestStorage } from '../databases.ts';
import { postJson, tempFolder } from '../harness.ts';
import { CLAIM_DIR, commands, inspect, KEY, receiver, submission } from './support.ts';

const BIN = join(import.meta.dirname, '../../../bin/journey.js');
const [TOTAL, KILLED_AFTER, SENDERS] = [2000, 700, 16];
const PATIENCE_MS = 240_000;

/** `journey serve` in a process of its own. */
async function startProcess({ dataDir, env }: TestStorage, more: Record<string, string> = {}) {
  const settings = { ENCRYPTION_KEY: KEY, RATE_LIMIT: 'off', LOG_LEVEL: 'error', ...env, ...more };
  const child = spawn(process.execPath, [BIN, 'serve', CLAIM_DIR, '--port', '0', '--data', dataDir], {
    // A killed server cannot remove its built site.
    env: { ...settings, TMPDIR: tempFolder() },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  const kill = async () => void (child.kill('SIGKILL'), await ended);
  onTestFinished(kill);
  const [printed] = await Promise.race([once(child.stdout, 'data'), ended]);
  expect(String(printed)).toMatch(/^Serving/);
  return { url: `${/http:\S+/.exec(String(printed))![0]}api/_journey/submissions`, kill };
}

/**
 * Sends as pages do: a request that gets no answer goes again with its key, and an acknowledged one never does.
 * `interrupt` runs while requests are on their way. Gives each name's reference.
 */
async function sendAll(urlFor: (number: number) => string, interrupt: () => Promise<void>) {
  const acknowledged = new Map<string, string>();
  let [taken, unanswered] = [0, 0];
  let interruption: Promise<void> | undefined;

  async function send(number: number) {
    const name = `Visitor ${number}`;
    const body = submission({ name }, { visit: name, sensitive: { account: String(number) } });
    const attempt = async () => {
      const reply = await postJson(urlFor(number), body, { 'idempotency-key': name });
      return { status: reply.status, ...(await reply.json()) };
    };
    const { status, reference } = await attempt().catch(async (error) => {
      if (!interruption) throw error;
      unanswered += 1;
      await interruption;
      return attempt();
    });
    expect(status).toBe(201);
    if (acknowledged.set(name, reference).size === KILLED_AFTER) interruption = interrupt();
  }

  await Promise.all(
    Array.from({ length: SENDERS }, async () => {
      while (taken < TOTAL) await send(taken++);
    }),
  );
  expect(unanswered).toBeGreaterThan(0);
  return acknowledged;
}

async function expectEachOnce(storage: TestStorage, acknowledged: Map<string, string>) {
  const stored = await commands(storage).exported(['--sensitive'], { ENCRYPTION_KEY: KEY });
  expect([acknowledged.size, stored.length]).toEqual([TOTAL, TOTAL]);
  expect(new Map(stored.map(({ answers, reference }) => [answers.name, reference]))).toEqual(acknowledged);
  expect(stored.filter(({ answers, sensitive }) => answers.name !== `Visitor ${sensitive.account}`)).toEqual([]);
}

it.skipIf(!HAS_POSTGRES)(
  'keeps every acknowledged submission once, with its delivery, when one of two processes on PostgreSQL is killed',
  async () => {
    const storage = await POSTGRES.create();
    const { env } = await receiver();
    const [doomed, survivor] = await Promise.all([startProcess(storage, env), startProcess(storage, env)]);
    const urls = [doomed.url, survivor.url];
    const acknowledged = await sendAll(
      (number) => urls[number % 2],
      () => doomed.kill().then(() => void (urls[0] = survivor.url)),
    );
    await survivor.kill();

    await expectEachOnce(storage, acknowledged);
    const deliveries = (await (await inspect(storage)).rows('outbox')).map(({ about }) => about);
    expect(deliveries.sort()).toEqual([...acknowledged.values()].map((reference) => `submission ${reference}`).sort());
  },
  PATIENCE_MS,
);

it(
  'keeps every acknowledged submission once when a process on SQLite is killed and started again',
  async () => {
    const storage = await SQLITE.create();
    let server = await startProcess(storage);
    const acknowledged = await sendAll(
      () => server.url,
      async () => {
        await server.kill();
        server = await startProcess(storage);
      },
    );
    await server.kill();
    await expectEachOnce(storage, acknowledged);
  },
  PATIENCE_MS,
);
