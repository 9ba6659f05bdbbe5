import { once } from 'node:events';
import type { RequestListener } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { HttpOutcome, HttpRequest } from '../../engine/runtime/index.ts';
import { transport } from '../../renderer/browser/transport.ts';
import { listen } from '../e2e/support/mocks.ts';

async function serve(listener: RequestListener): Promise<string> {
  const server = await listen(listener);
  onTestFinished(server.close);
  return server.url;
}

function request(url: string, rest: Partial<HttpRequest> = {}): HttpRequest {
  return { call: 'send', name: 'send', method: 'GET', url, headers: {}, body: null, data: null, ...rest };
}

const attempt = (sent: HttpRequest): Promise<HttpOutcome> => new Promise((done) => transport(sent, done));

const UNREADABLE = { failure: 'unreadable' };

describe('the transport', () => {
  it.each([
    [200, 'application/json; charset=utf-8', '{"a":1}', { status: 200, body: { a: 1 } }],
    [200, 'application/json', '\uFEFF"Fail"', { status: 200, body: 'Fail' }],
    [200, 'application/json', 'null', { status: 200, body: null }],
    [204, 'application/json', '', { status: 204 }],
    [200, 'text/plain', 'Fail', { status: 200, body: 'Fail' }],
    [200, 'text/plain', '1042', { status: 200, body: '1042' }],
    [200, 'text/plain', '[OK] done', { status: 200, body: '[OK] done' }],
    [200, 'text/html', '{"a":1}', { status: 200, body: { a: 1 } }],
    [200, 'text/html', '<p>Sign in</p>', UNREADABLE],
    [200, 'text/plain', '<!DOCTYPE html><p>Sign in', UNREADABLE],
    [200, 'application/json', '{"a":', UNREADABLE],
    [200, 'text/plain', '{"a":', UNREADABLE],
    [422, 'application/problem+json', '{"title":"No"}', { status: 422, body: { title: 'No' } }],
    [500, 'application/json', '{"a":', { status: 500 }],
    [502, 'text/html', '<h1>Bad gateway</h1>', { status: 502 }],
  ])('reads %i %s %j', async (status, type, body, outcome) => {
    const url = await serve((_, response) => response.writeHead(status, { 'content-type': type }).end(body));
    expect(await attempt(request(url))).toStrictEqual(outcome);
  });

  it.each([
    [200, UNREADABLE],
    [503, { status: 503 }],
  ])('does not take a %i that was cut off for a whole reply', async (status, outcome) => {
    const url = await serve((_, response) => {
      response.writeHead(status, { 'content-type': 'text/plain', 'content-length': 100 });
      response.write('Succ', () => response.socket?.end());
    });
    expect(await attempt(request(url))).toStrictEqual(outcome);
  });

  it('sends the method, headers and encoded body as they are', async () => {
    const url = await serve(async (incoming, response) => {
      response.end(`${incoming.method} ${incoming.headers['content-type']} ${await text(incoming)}`);
    });
    const headers = { 'Content-Type': 'application/x-www-form-urlencoded' };
    expect(await attempt(request(url, { method: 'PATCH', headers, body: 'a=1+2', data: { a: '1 2' } }))).toEqual({
      status: 200,
      body: 'PATCH application/x-www-form-urlencoded a=1+2',
    });
  });

  it('hangs up when cancelled, as at a time-out, and reports nothing', async () => {
    const done = vi.fn();
    const arrivals = new EventTarget();
    const url = await serve((_, response) => {
      response.on('close', () => arrivals.dispatchEvent(new Event('hang-up')));
      cancel();
    });
    const cancel = transport(request(url), done);
    await once(arrivals, 'hang-up');
    expect(done).not.toHaveBeenCalled();
  });

  it('delivers a request that outlives the page, though the visit has cancelled it', async () => {
    const arrivals = new EventTarget();
    const url = await serve(async (incoming, response) => {
      arrivals.dispatchEvent(new CustomEvent('body', { detail: await text(incoming) }));
      response.end();
    });
    const fetching = vi.spyOn(globalThis, 'fetch');
    onTestFinished(() => fetching.mockRestore());
    transport(request(url, { method: 'POST', body: 'left', outlivesPage: true }), vi.fn())();
    expect(await once(arrivals, 'body')).toMatchObject([{ detail: 'left' }]);
    expect(fetching.mock.calls[0]?.[1]).toMatchObject({ keepalive: true });
  });

  it('reports a dropped connection, and a URL or header that fetch refuses, as network failures', async () => {
    const url = await serve((incoming) => incoming.socket.destroy());
    for (const sent of [request(url), request('http://'), request(url, { headers: { name: '日本\n' } })]) {
      expect(await attempt(sent)).toEqual({ failure: 'network' });
    }
  });
});
