import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { mock } from 'node:test';
import type { Page, Request } from '@playwright/test';
import { openTools } from '../../../../server/tools/open-tools.ts';
import type { Shop } from './shop.ts';

export type Place =
  | 'browser storage'
  | 'cookies'
  | 'URLs'
  | 'request headers'
  | 'request bodies'
  | 'replies'
  | 'event logs'
  | 'server logs'
  | 'mail'
  | 'write-ahead log'
  | 'database';

export interface Traces {
  /** Ends the visit, and gives all that it left in each place. An earlier `shop.operate` would empty the write-ahead log. */
  collect: () => Promise<Record<Place, string>>;
  stop: () => void;
}

/** Start it before the first page opens. What is stored and later wiped is recorded too. */
export async function recordTraces(page: Page, shop: Shop): Promise<Traces> {
  const context = page.context();
  const stored = await recordStorage(page);
  const urls: string[] = [];
  const requests: Request[] = [];
  const headers: Promise<unknown>[] = [];
  const replies: string[] = [];
  page.on('framenavigated', (frame) => urls.push(frame.url()));
  context.on('request', (request) => {
    requests.push(request);
    // Only a request that is cut short by the end of the visit has no full list.
    headers.push(request.allHeaders().catch(() => request.headers()));
  });
  // The browser forgets a reply when its page goes, so each is read on its way there.
  await context.route('**/api/**', async (route) => {
    const response = await route.fetch();
    replies.push(JSON.stringify(response.headers()), await response.text());
    await route.fulfill({ response });
  });
  // The provider runs in this process.
  const outputs = [mock.method(process.stdout, 'write'), mock.method(process.stderr, 'write')];

  async function collect(): Promise<Record<Place, string>> {
    const { cookies, origins } = await context.storageState({ indexedDB: true });
    const session = await page.evaluate(() => JSON.stringify([sessionStorage, history.state, window.name]));
    const sentHeaders = JSON.stringify(await Promise.all(headers));
    await page.goto('about:blank');
    await context.unrouteAll({ behavior: 'ignoreErrors' });
    const wal = await readFiles(shop.dataDir, (name) => name.endsWith('-wal'));
    // Stopping moves the write-ahead log into the main file.
    await shop.restart();
    const database = await readFiles(shop.dataDir, (name) => !name.endsWith('-shm'));
    const { tools, close } = await openTools({ dataDir: shop.dataDir });
    const mail = JSON.stringify(await tools.mail.kept().finally(close));
    const logs = [];
    for (const list of ['events', 'errors', 'auto-pay']) logs.push(await shop.operate('export', list));
    return {
      'browser storage': [...stored, session, JSON.stringify(origins)].join('\n'),
      cookies: JSON.stringify(cookies),
      URLs: [...urls, ...requests.map((request) => request.url())].join('\n'),
      'request headers': sentHeaders,
      'request bodies': requests.map((request) => request.postData()).join('\n'),
      replies: replies.join('\n'),
      'event logs': logs.join('\n'),
      'server logs': outputs.flatMap((write) => write.mock.calls.map((call) => String(call.arguments[0]))).join(''),
      mail,
      'write-ahead log': wal,
      database,
    };
  }
  return { collect, stop: () => outputs.forEach((write) => write.mock.restore()) };
}

async function recordStorage(page: Page): Promise<Set<string>> {
  const stored = new Set<string>();
  await page.exposeFunction('noteStored', (text: string) => void stored.add(text));
  await page.addInitScript(() => {
    const { noteStored } = window as unknown as { noteStored: (text: string) => Promise<void> };
    const writers = [
      [Storage.prototype, 'setItem'],
      [History.prototype, 'pushState'],
      [History.prototype, 'replaceState'],
    ] as const;
    for (const [owner, name] of writers) {
      const noting = new Proxy(Reflect.get(owner, name) as () => void, {
        apply(write, target, values) {
          void noteStored(JSON.stringify(values));
          Reflect.apply(write, target, values);
        },
      });
      Reflect.set(owner, name, noting);
    }
  });
  return stored;
}

async function readFiles(folder: string, isWanted: (name: string) => boolean): Promise<string> {
  const names = (await readdir(folder)).filter(isWanted);
  return (await Promise.all(names.map((name) => readFile(join(folder, name), 'latin1')))).join('\n');
}
