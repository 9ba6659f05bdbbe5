import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { PROOF_HEADER, SERVICE_PATH } from '../../engine/runtime/service/wire.ts';
import { relayedCalls } from '../../engine/submission/relayed-call.ts';
import { compiled, text } from '../engine/harness.ts';
import { forged } from '../engine/submission/counter.ts';
import { DATABASES } from './databases.ts';
import { postJson, serve } from './harness.ts';

const KEY = 'k3y/with+signs';
const json = (response, body, status = 200) =>
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));

async function mockApi(answer) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ url: request.url, headers: request.headers });
    answer(response, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { requests, url: `http://127.0.0.1:${server.address().port}` };
}

function journeyFor(api, call) {
  const returns = { type: 'object', properties: { active: { type: 'boolean' } } };
  return compiled({
    config: { api },
    calls: {
      company: {
        url: '{{config.api}}/companies/{{answers.number}}',
        viaServer: { secret: 'REGISTRY' },
        returns,
        ...call,
      },
    },
    screens: {
      form: {
        blocks: [text('number')],
        submit: [{ call: 'company' }, { when: '!results.company.active', stay: 'Not active.' }, { store: true }],
        next: 'done',
      },
      done: {},
    },
  }).journey;
}

async function relaying(answer, call = {}, options = {}) {
  const api = await mockApi(answer);
  const journey = journeyFor(api.url, call);
  const [key] = relayedCalls(journey).keys();
  const start = () =>
    serve({ journey, ...options, env: { JOURNEY_SECRET_REGISTRY: KEY, LOG_LEVEL: 'error', ...options.env } });
  const { url } = await start();
  const send = (body, to = key) => postJson(`${url}/${SERVICE_PATH}/calls/${to}`, body);
  return { api, journey, key, start, send, ask: (number) => send({ inputs: [number], locale: 'en-US' }) };
}

const active = (response) => json(response, { active: true });

describe('a call through the server', () => {
  it.each([
    [{}, { url: '/companies/42', headers: { authorization: `Bearer ${KEY}` } }],
    [{ header: 'X-Key' }, { url: '/companies/42', headers: { 'x-key': KEY } }],
    [{ query: 'key' }, { url: '/companies/42?key=k3y%2Fwith%2Bsigns' }],
  ])('carries the key from the environment (%j)', async (place, request) => {
    const { api, ask, journey } = await relaying(active, { viaServer: { secret: 'REGISTRY', ...place } });
    expect(await (await ask('42')).json()).toEqual({ active: true });
    expect(api.requests).toMatchObject([request]);
    expect(JSON.stringify(journey.program)).not.toContain('k3y');
  });

  it('blanks the key where a reply quotes it', async () => {
    const quoting = (response, { url }) => json(response, { next: url, [KEY]: [`Bad key ${KEY}`] }, 401);
    const reply = await (await relaying(quoting, { viaServer: { secret: 'REGISTRY', query: 'key' } })).ask('42');
    expect([reply.status, reply.headers.get(PROOF_HEADER)]).toEqual([401, null]);
    expect(await reply.json()).toEqual({ next: '/companies/42?key=[secret]', '[secret]': ['Bad key [secret]'] });
  });

  it('goes where the journey says, whatever the browser sends', async () => {
    const { api, ask, send } = await relaying(active);
    await ask('../admin?all=1#');
    await send({ inputs: ['1'], locale: 'en-US', url: `${api.url}/admin`, headers: { 'x-admin': '1' } });
    expect((await ask('..')).status).toBe(400);
    expect(api.requests.map(({ url }) => url)).toEqual(['/companies/..%2Fadmin%3Fall%3D1%23', '/companies/1']);
    expect(api.requests[1].headers).not.toHaveProperty('x-admin');
  });

  it('names what is wrong with a request, and makes no call', async () => {
    const { api, ask, send } = await relaying(active);
    const replies = [await send({ inputs: [], locale: 'en' }), await ask({ a: 1 }), await send({}, 'other')];
    expect(await Promise.all(replies.map(async (reply) => [reply.status, (await reply.json()).message]))).toEqual([
      [400, expect.stringContaining('"inputs"')],
      [400, expect.stringContaining('input 1')],
      [409, expect.stringContaining('no such call')],
    ]);
    expect(api.requests).toEqual([]);
  });

  it.each([
    ['redirects', (response) => response.writeHead(302, { location: '/elsewhere' }).end(), {}, 502],
    ['hangs up', (response) => response.destroy(), {}, 502],
    ['sends a page', (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>'), {}, 502],
    ['sends too much', (response) => json(response, 'x'.repeat(6_000_000)), {}, 502],
    ['never answers', () => undefined, { timeoutMs: 200 }, 504],
  ])('fails unsigned when the API %s', async (_, answer, call, status) => {
    const { api, ask } = await relaying(answer, call);
    const reply = await ask('42');
    expect([reply.status, reply.headers.get(PROOF_HEADER)]).toEqual([status, null]);
    expect(api.requests.map(({ url }) => url)).not.toContain('/elsewhere');
  });

  it('stops the server from starting without its key, or without a whole address', async () => {
    await expect(serve({ journey: journeyFor('https://api.example.com') })).rejects.toThrow('JOURNEY_SECRET_REGISTRY');
    const journey = journeyFor('https://api.example.com');
    const overridden = { ...journey, program: { ...journey.program, config: { api: '/api' } } };
    await expect(serve({ journey: overridden, env: { JOURNEY_SECRET_REGISTRY: KEY } })).rejects.toThrow('"company"');
  });
});

describe.each(DATABASES)('a signed result, on $name', ({ create }) => {
  it('is trusted by another copy for a day, for those answers alone', async () => {
    let now = Date.UTC(2027, 0, 15);
    const { ask, key, start } = await relaying(active, {}, { ...(await create()), now: () => new Date(now) });
    const proof = { call: key, inputs: ['42'], signature: (await ask('42')).headers.get(PROOF_HEADER) };
    const { url } = await start();
    const store = async (number, value) => {
      const body = forged('form', { number }, { results: { company: { value, proof } } });
      return (await postJson(`${url}/${SERVICE_PATH}/submissions`, body, { 'idempotency-key': crypto.randomUUID() }))
        .status;
    };
    expect(await store('42', { active: true })).toBe(201);
    expect(await store('43', { active: true })).toBe(422);
    expect(await store('42', { active: true, vip: true })).toBe(422);
    now += 24 * 60 * 60 * 1000;
    expect(await store('42', { active: true })).toBe(422);
  });
});
