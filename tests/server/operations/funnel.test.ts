import { describe, expect, onTestFinished, test } from 'vitest';
import { readTotals } from '../../../server/funnel/counts.ts';
import { secondsAt, spanOf } from '../../../server/funnel/durations.ts';
import { openTools } from '../../../server/tools/open-tools.ts';
import { DATABASES } from '../databases.ts';
import { postJson, serve, tempFolder } from '../harness.ts';
import { journey } from './support.ts';

const now = () => new Date('2027-03-02T00:10:00Z');
const STARTED = { type: 'started', screen: 'about' };

const send = ({ url }: { url: string }, events: object[], more = {}) =>
  postJson(`${url}/api/_journey/funnel`, { version: 1, ageSeconds: 0, events, ...more });

describe.each(DATABASES)('on $name', ({ create }) => {
  async function setUp() {
    const { dataDir, env } = await create();
    const copy = (version = 1) => {
      const program = { ...journey.program, version };
      return serve({ journey: { ...journey, program }, dataDir, now, env: { ...env, FUNNEL: 'on' } });
    };
    const { tools, close } = await openTools({ dataDir, env });
    onTestFinished(close);
    return { copy, totals: (range = {}) => readTotals(tools.db, { journey: 'callback', ...range }) };
  }

  test('copies add up, in whatever order their events come', async () => {
    const { copy, totals } = await setUp();
    const copies = [await copy(), await copy()];
    const events = [STARTED, { type: 'view', screen: 'about' }, { type: 'view', screen: 'sites' }, STARTED];
    const batches = Array.from({ length: 40 }, (_, index) =>
      send(copies[index % 2]!, index % 3 ? events : events.toReversed()),
    );
    expect(new Set((await Promise.all(batches)).map(({ status }) => status))).toEqual(new Set([204]));
    const counts = (await totals()).counts.map(({ type, screen, count }) => `${type} ${screen} ${count}`);
    expect(counts.sort()).toEqual(['started about 80', 'view about 40', 'view sites 40']);
  });

  test("only the program's own names are stored", async () => {
    const { copy, totals } = await setUp();
    const reply = await send(await copy(), [
      { type: 'view', screen: 'Ann' },
      { type: 'Ann', screen: 'about' },
      { type: 'moved', screen: 'about', to: 'Ann' },
      { type: 'moved', screen: 'about', to: 'leave:0' },
      { type: 'time', screen: 'about' },
      { type: 'error', screen: 'about', field: 'Ann' },
      { type: 'error', screen: 'about', field: 'contact.email' },
      { type: 'error', screen: 'contact', field: 'contact.email', value: 'Ann' },
    ]);
    expect(reply.status).toBe(204);
    expect((await totals()).counts).toEqual([{ type: 'error', screen: 'contact', detail: 'contact.email', count: 1 }]);
  });

  test('a visit counts towards the day and the version that it began in, if that was served', async () => {
    const { copy, totals } = await setUp();
    const [older, newer] = [await copy(1), await copy(2)];
    await send(older, [STARTED], { ageSeconds: 3600 });
    for (const version of [1, 2, 3]) await send(newer, [STARTED], { version });
    await send(newer, [STARTED], { ageSeconds: 1e300 });
    expect((await totals()).visits).toEqual([
      { day: '2027-03-01', version: 1, count: 1 },
      { day: '2027-03-02', version: 1, count: 1 },
      { day: '2027-03-02', version: 2, count: 1 },
    ]);
    expect((await totals({ from: '2027-03-02', version: 1 })).counts).toMatchObject([{ count: 1 }]);
    expect((await totals({ to: '2027-03-01' })).counts).toMatchObject([{ count: 1 }]);
  });
});

test.each([
  ['on', true, 204],
  ['off', false, 404],
])('with FUNNEL=%s a deployment tells the page so', async (FUNNEL, isMarked, status) => {
  const siteDir = tempFolder({ 'index.html': '<head></head>' });
  const server = await serve({ journey, siteDir, isDeployed: true, env: { FUNNEL, LOG_LEVEL: 'warn' } });
  const html = await (await fetch(server.url)).text();
  expect([html.includes('journey-funnel'), (await send(server, [])).status]).toEqual([isMarked, status]);
});

test('a batch cannot claim a large count, or be endless', async () => {
  const server = await serve({ journey, env: { FUNNEL: 'on' } });
  expect((await send(server, [{ type: 'ended', screen: 'done', count: 500 }])).status).toBe(400);
  expect((await send(server, Array(101).fill(STARTED))).status).toBe(400);
});

test('a median is not dragged by a tab that was left open', () => {
  const stays = new Map([
    [spanOf(25), 8],
    [spanOf(86_400), 2],
  ]);
  expect([secondsAt(0.5, stays), secondsAt(0.5, new Map())]).toEqual([26.25, undefined]);
});
