import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { sql } from 'kysely';
import { expect, onTestFinished } from 'vitest';
import { createLog } from '../../../server/log.ts';
import { openTools } from '../../../server/tools/open-tools.ts';
import { workspace } from '../../cli/workspace.ts';
import { compiled } from '../../engine/harness.ts';
import type { TestStorage } from '../databases.ts';
import { postJson, serve } from '../harness.ts';

export const CLAIM_DIR = join(import.meta.dirname, 'fixtures/claim');
export const CLAIM = JSON.parse(readFileSync(join(CLAIM_DIR, 'journey.json'), 'utf8'));
export const KEY = Buffer.alloc(32, 1).toString('base64');
export const OTHER_KEY = Buffer.alloc(32, 2).toString('hex');
export const WEBHOOK_SECRET = `whsec_${Buffer.alloc(32, 3).toString('base64')}`;
export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

export const PDF = Buffer.from('%PDF-1.7\n1 0 obj\n<<>>\nendobj\n%%EOF\n');
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

export function submission(answers: object, { visit = 'visit-1', ...more }: Record<string, unknown> = {}) {
  const about = { id: visit, locale: 'en-US', today: '2027-01-15', start: 'about' };
  return { version: 1, step: 'check', answers, visit: about, ...more };
}

/** The parts of a saved visit that the server reads. */
export function savedVisit(entries: object = {}, { id = 'visit-1', locale = 'en-US' } = {}) {
  return { journey: 'claim', version: 1, screen: 'about', visit: { id, locale }, entries };
}

const read = async (reply: Response) => ({ status: reply.status, body: await reply.json() });

/** The claim journey's server, on a clock that moves only when told to. Its periodic jobs run as it starts. */
export async function claims(storage: TestStorage, { env = {}, source = CLAIM, days = 0 } = {}) {
  let time = Date.UTC(2027, 0, 15, 12) + days * DAY;
  const logged: string[] = [];
  const server = await serve({
    dataDir: storage.dataDir,
    env: { ENCRYPTION_KEY: KEY, ...storage.env, ...env },
    journey: compiled(source).journey,
    now: () => new Date(time),
    log: createLog((line) => void logged.push(line), 'info'),
  });
  const api = `${server.url}/api/_journey`;
  const post = (path: string, body: unknown, headers = {}) => postJson(`${api}/${path}`, body, headers).then(read);
  const send = (body: unknown, key?: string) =>
    post('submissions', body, key === undefined ? {} : { 'idempotency-key': key });

  function upload(field: string, name: string, body: BodyInit) {
    const request = { method: 'POST', headers: { 'content-type': 'application/octet-stream' }, body, duplex: 'half' };
    return fetch(`${api}/uploads?${new URLSearchParams({ field, name })}`, request).then(read);
  }

  async function created(sending: ReturnType<typeof read>) {
    const reply = await sending;
    expect(reply).toEqual({ status: 201, body: expect.anything() });
    return reply.body;
  }

  return {
    ...server,
    logged,
    post,
    send,
    upload,
    advance: (ms: number) => void (time += ms),
    store: async (answers: object, more = {}): Promise<string> =>
      (await created(send(submission(answers, more)))).reference,
    attach: (field: string, name: string, body: BodyInit) => created(upload(field, name, body)),
  };
}

/** Starts a server and stops it, which waits for its periodic jobs. */
export async function runJobs(...given: Parameters<typeof claims>) {
  const server = await claims(...given);
  await server.close();
  return server.logged;
}

/** Looks into a test's database. */
export async function inspect(storage: TestStorage) {
  const { tools, close } = await openTools(storage);
  onTestFinished(close);
  const query = async (statement: string) => (await sql.raw<Record<string, unknown>>(statement).execute(tools.db)).rows;
  const rows = (table: string) => query(`select * from server_${table}`);
  const tables = ['submissions', 'saved_visits', 'uploads', 'outbox', 'kept_mail', 'limits'];
  return { query, rows, everything: async () => JSON.stringify(await Promise.all(tables.map(rows))) };
}

/** Runs commands on a test's database. */
export function commands(storage: TestStorage, source: object = CLAIM) {
  const { journey, cwd } = workspace({ 'claim/journey.json': source });
  const run = (command: string, args: string[] = [], env = {}, terminal = {}) =>
    journey([command, 'claim', '--data', storage.dataDir, ...args], { env: { ...storage.env, ...env }, ...terminal });

  async function exported(args: string[] = [], env = {}) {
    const { code, out, err } = await run('export', ['--format', 'jsonl', ...args], env);
    expect(code, err).toBe(0);
    return out.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
  }
  return { run, exported, cwd };
}

/** A webhook's receiver, which answers with each of `statuses` and then with 204. */
export async function receiver(statuses: number[] = []) {
  const received: { url?: string; headers: IncomingHttpHeaders; body: string }[] = [];
  const server = createServer((request, reply) => {
    void text(request).then((body) => {
      const count = received.push({ url: request.url, headers: request.headers, body });
      reply.writeHead(statuses[count - 1] ?? 204, { location: '/elsewhere' }).end();
    }, reply.destroy.bind(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return {
    received,
    env: { WEBHOOK_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`, WEBHOOK_SECRET },
  };
}

/** A mail as its reader sees it. */
export const unfolded = (source: string) => source.replace(/=\r\n/g, '').replace(/=3D/g, '=').replace(/\r\n/g, '\n');

export const eventually = <Value>(look: () => Value) => expect.poll(look, { timeout: 20_000 });
