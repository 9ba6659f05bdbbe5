import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createSocketServer, type AddressInfo, type Server } from 'node:net';
import { join } from 'node:path';
import { compile } from '../../engine/compiler/index.ts';
import { filesFrom } from '../../engine/compiler/source/index.ts';
import type { JsonObject } from '../../engine/expression/json.ts';
import type { StoredFile } from '../../engine/runtime/fields/file-rules.ts';
import type { CompiledJourney } from '../../engine/runtime/index.ts';
import { RESUME_FRAGMENT, SERVICE_PATH } from '../../engine/runtime/service/wire.ts';
import { SimulatedClock } from '../../engine/scenario/simulated-clock.ts';
import { Tab } from '../../engine/scenario/tab.ts';
import { Visitor } from '../../engine/scenario/visitor.ts';
import { createLog } from '../../server/log.ts';
import { startServer } from '../../server/start.ts';

type Env = Record<string, string>;
type Post = <Reply>(path: string, body: JsonObject | string, headers?: Env) => Promise<Reply>;

const NOW = Date.UTC(2027, 0, 15, 12);
const ENCRYPTION_KEY = Buffer.alloc(32, 'kept').toString('base64');
const FILE = 'item,worth\r\nZoë’s coat,120\r\n';

async function portOf(server: Server): Promise<number> {
  await once(server.unref().listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

/** A webhook that takes only its first call, and a mail server that takes nothing. */
async function receivers(): Promise<Env> {
  let calls = 0;
  const hook = createServer((_request, reply) => reply.writeHead(calls++ === 0 ? 204 : 500).end());
  const mail = createSocketServer((socket) => socket.on('error', () => undefined).end('421 Closed\r\n'));
  return {
    WEBHOOK_URL: `http://127.0.0.1:${await portOf(hook)}/`,
    WEBHOOK_SECRET: `whsec_${ENCRYPTION_KEY}`,
    SMTP_URL: `smtp://127.0.0.1:${await portOf(mail)}`,
    MAIL_FROM: 'claims@example.com',
    SUBMISSIONS_MAIL_TO: 'team@example.com',
  };
}

function savedVisit(journey: CompiledJourney, file: StoredFile): JsonObject {
  const tab = new Tab(journey, new SimulatedClock(NOW), () => () => undefined, {});
  const visitor = new Visitor(tab);
  visitor.answer('name', 'Cleo');
  visitor.answer('bags.0.colour', 'green');
  visitor.answer('account', '11112222');
  tab.send({ type: 'attach', key: 'papers', files: [{ name: file.name, size: file.size, ref: 'first' }] });
  tab.send({ type: 'uploaded', key: 'papers', ref: 'first', status: 201, body: file });
  visitor.submit();
  return JSON.parse(tab.saved ?? '') as JsonObject;
}

const upload = (post: Post): Promise<StoredFile> =>
  post('uploads?field=papers&name=list.csv', FILE, { 'content-type': 'application/octet-stream' });

async function store(post: Post, key: string, answers: JsonObject, sensitive: JsonObject): Promise<JsonObject> {
  const visit = { id: key, locale: 'en-US', today: '2027-01-15', start: 'about' };
  const body = { version: 1, step: 'check', answers, sensitive, visit };
  return { key, body, ...(await post<JsonObject>('submissions', body, { 'idempotency-key': key })) };
}

/** Uses a server for the claim journey as visitors would. Gives what was sent and what was answered. */
export async function fill(journeyDir: string, dataDir: string, database: Env): Promise<JsonObject> {
  const { journey } = compile(filesFrom({ 'journey.json': readFileSync(join(journeyDir, 'journey.json'), 'utf8') }));
  if (!journey) throw new Error(`${journeyDir} does not compile.`);

  async function serving<Result>(settings: Env, use: (post: Post) => Promise<Result>): Promise<Result> {
    const env = { ...database, ...settings, ENCRYPTION_KEY };
    const options = { port: 0, dataDir, journey, env, log: createLog(undefined, 'error'), isDeployed: true };
    const server = await startServer({ ...options, now: () => new Date(NOW) });
    return use(async <Reply>(path: string, body: JsonObject | string, headers: Env = {}) => {
      const reply = await fetch(`${server.url}/${SERVICE_PATH}/${path}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: typeof body === 'string' ? body : JSON.stringify(body),
      });
      if (!reply.ok) throw new Error(`${path} answered ${reply.status}: ${await reply.text()}`);
      return JSON.parse((await reply.text()) || 'null') as Reply;
    }).finally(() => server.close());
  }

  // Without a mail server, the link is written to a file.
  const linked = await serving({}, async (post) => {
    const file = await upload(post);
    await post('visits', { to: 'cleo@example.com', visit: savedVisit(journey, file) });
    await post('funnel', { version: 1, ageSeconds: 0, events: [{ type: 'started', screen: 'about' }] });
    const mail = readFileSync(join(dataDir, 'mail', readdirSync(join(dataDir, 'mail')).join()), 'utf8');
    const token = mail.split(RESUME_FRAGMENT)[1]?.split('\r')[0] ?? '';
    return { token, answers: { name: 'Cleo', bags: [{ colour: 'green' }], papers: [file] } };
  });

  const settings = await receivers();
  const first = await serving(settings, (post) => store(post, 'first', { name: 'Bob', legs: ['home'] }, {}));
  const second = await serving(settings, async (post) => {
    const answers = { name: 'Zoë 🧳', story: 'One\nTwo', bags: [{ colour: 'red' }], papers: [await upload(post)] };
    return store(post, 'second', answers, { account: '12345678' });
  });
  return { ENCRYPTION_KEY, file: FILE, linked, submissions: [first, second] };
}
