import { describe, expect, test, vi } from 'vitest';
import { createCounter } from '../../../server/rate-limit/counter.ts';
import { networkOf } from '../../../server/rate-limit/network.ts';
import { DATABASES } from '../databases.ts';
import { postJson, serve } from '../harness.ts';
import { echo, journey } from './support.ts';

const now = () => new Date('2027-01-01T10:00:30Z');
const from = (address: string) => ({ headers: { 'x-forwarded-for': address } });

test.each([
  ['192.0.2.1', '192.0.2.1'],
  ['192.0.2.1:4711', '192.0.2.1'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['2001:DB8:0:7:a:b:c:d', '2001:db8:0:7::/64'],
  ['[2001:db8:0:7::1]:443', '2001:db8:0:7::/64'],
  ['unknown', 'unknown'],
])('%s is counted as %s', (address, network) => {
  expect(networkOf(address)).toBe(network);
});

test.each([0, 30, 59, 61])('a limit that is used up %i s into a minute opens just when it says', (start) => {
  let seconds = start;
  const counter = createCounter(10, () => new Date(seconds * 1000));
  expect(Array.from({ length: 10 }, () => counter.take('a'))).toEqual(Array(10).fill(0));
  for (let round = 0; round < 5; round++) {
    let wait = 0;
    while (wait === 0) wait = counter.take('a');
    seconds += wait - 2;
    expect(counter.take('a')).toBeGreaterThan(0);
    seconds += 2.001;
    expect(counter.take('a')).toBe(0);
  }
});

test('only a busy address is shared, and a share that fails is made up for', async () => {
  const counter = createCounter(1000, now);
  for (let index = 0; index < 30; index++) counter.take(index < 25 ? 'busy' : 'quiet');
  await expect(counter.share(() => Promise.reject(new Error('down')))).rejects.toThrow('down');
  const share = vi.fn(async () => new Map([['busy', 1000]]));
  await counter.share(share);
  await counter.share(share);
  expect(share.mock.calls.map(([, added]) => added)).toEqual([new Map([['busy', 25]])]);
  expect([counter.take('busy') > 0, counter.take('quiet')]).toEqual([true, 0]);
});

test('past the limit the API says when to come back, and pages, probes, the funnel and others go on', async () => {
  const { url } = await serve({ journey, backend: echo, now, env: { RATE_LIMIT: '2', PROXIES: '1', FUNNEL: 'on' } });
  const status = async (path: string, address = '2001:db8::1') => (await fetch(url + path, from(address))).status;
  expect([await status('/api/ping'), await status('/api/ping', '2001:db8::2')]).toEqual([200, 200]);
  const refused = await fetch(`${url}/%61pi/ping`, from('2001:db8::3'));
  expect([refused.status, refused.headers.get('retry-after'), (await refused.json()).code]).toEqual([
    429,
    '60',
    'TOO_MANY_REQUESTS',
  ]);
  const batch = await postJson(
    `${url}/api/_journey/funnel`,
    { version: 1, ageSeconds: 0, events: [] },
    from('2001:db8::1').headers,
  );
  const others = [await status('/'), await status('/api/_journey/ready'), await status('/api/ping', '192.0.2.1')];
  expect([batch.status, ...others]).toEqual([204, 200, 200, 200]);
});

describe.each(DATABASES)('on $name', ({ create }) => {
  test('two copies count together', async () => {
    const { dataDir, env } = await create();
    const options = { journey, backend: echo, now, dataDir, env: { ...env, RATE_LIMIT: '40' } };
    const [first, second] = [await serve(options), await serve(options)];
    const status = async ({ url }: { url: string }) => (await fetch(`${url}/api/ping`)).status;
    for (let index = 0; index < 39; index++) expect(await status(first)).toBe(200);
    // Alone, the second copy would let in all of the 30 or so tries that this has time for.
    await vi.waitUntil(async () => (await status(second)) === 429, { interval: 150, timeout: 4500 });
  });
});
