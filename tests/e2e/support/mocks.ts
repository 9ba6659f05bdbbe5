import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page, Request, Route } from '@playwright/test';
import { noteOutage } from './outages.ts';

type Reply = (route: Route) => unknown;

/** Answers a path with each reply in turn, the last one repeating. The list it returns fills with the requests. */
export async function mockApi(page: Page, path: string, ...replies: Reply[]): Promise<Request[]> {
  const requests: Request[] = [];
  await page.route(
    (url) => url.pathname === path,
    async (route) => {
      requests.push(route.request());
      await (replies[requests.length - 1] ?? replies.at(-1) ?? json({}))(route);
    },
  );
  return requests;
}

export function json(body: unknown, status = 200): Reply {
  return (route) => route.fulfill({ json: body, status });
}

/** A reply that waits until the test releases it. */
export function held(reply: Reply): { reply: Reply; release: () => void } {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  return { reply: (route) => released.then(() => reply(route)), release };
}

/** A loopback server, for what a route cannot do, such as hang up in the middle of a body. */
export async function listen(listener: RequestListener): Promise<{ url: string; close: () => void }> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    close() {
      noteOutage(url);
      server.close().closeAllConnections();
    },
  };
}
