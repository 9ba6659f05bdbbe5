import { describe, expect, it } from 'vitest';
import { atCounter } from '../../engine/submission/counter.ts';
import { DATABASES, HAS_POSTGRES, POSTGRES, SQLITE } from '../databases.ts';
import { outageProxy } from '../outage-proxy.ts';
import { CLAIM, claims, commands, eventually, inspect, PDF, receiver, savedVisit, submission } from './support.ts';

describe.each(DATABASES)('storing on $name', ({ create }) => {
  it('keeps what a page sends, under a reference that can be read aloud', async () => {
    const page = atCounter(CLAIM);
    page.next({ name: 'Zoë 🧳', legs: ['home'], 'bags.0.colour': 'red' });
    page.next();
    const storage = await create();
    const { status, body } = await (await claims(storage)).send(page.sent[0], 'key');

    expect([status, body]).toEqual([201, { reference: expect.stringMatching(/^[2-9B-Z]{4}-[2-9B-Z]{4}$/) }]);
    expect(await commands(storage).exported()).toEqual([
      { ...body, storedAt: '2027-01-15T12:00:00.000Z', version: 1, locale: 'en-US', answers: page.sent[0].answers },
    ]);
  });

  it('stores and delivers nothing that the check refuses', async () => {
    const storage = await create();
    const { send } = await claims(storage, { env: (await receiver()).env });
    expect(await send(submission({}), 'key')).toMatchObject({ status: 422, body: { errors: [{ field: 'name' }] } });
    expect(await send({ answers: [] }, 'key')).toMatchObject({ status: 400 });
    const { rows } = await inspect(storage);
    expect([await rows('submissions'), await rows('outbox')]).toEqual([[], []]);
    expect(await send(submission({ name: 'Ann' }), 'key')).toMatchObject({ status: 201 });
  });

  it('makes one submission and one delivery of a key that two copies get many times at once', async () => {
    const storage = await create();
    const { env } = await receiver();
    // Two connections to one SQLite file in one process would wait for each other.
    const first = await claims(storage, { env });
    const copies = [first, storage.env.DATABASE_URL ? await claims(storage, { env }) : first];
    const replies = await Promise.all(
      Array.from({ length: 40 }, (_, at) => copies[at % 2].send(submission({ name: `N${at % 5}` }), `key-${at % 5}`)),
    );

    expect(replies).toEqual(replies.map((_, at) => ({ status: 201, body: replies[at % 5].body })));
    await first.close();
    const { rows } = await inspect(storage);
    expect([(await rows('submissions')).length, (await rows('outbox')).length]).toEqual([5, 5]);
  });

  it('answers each of many that arrive together for itself, in a journey that only stores', async () => {
    const storage = await create();
    const source = structuredClone(CLAIM);
    source.screens.about.blocks.pop();
    const { send } = await claims(storage, { source });
    const papers = [{ id: 'gone', name: 'a.pdf', size: 1, type: 'application/pdf' }];
    const names = Array.from({ length: 40 }, (_, at) => `N${at}`);
    const [lost, ...replies] = await Promise.all([
      send(submission({ name: 'Lost', papers })),
      ...[...names, ...names].map((name) => send(submission({ name }), name)),
    ]);

    const stored = await commands(storage, source).exported();
    const references = new Map(stored.map(({ answers, reference }) => [answers.name, reference]));
    expect([lost.status, stored.length]).toEqual([422, 40]);
    expect(replies).toEqual(
      [...names, ...names].map((name) => ({ status: 201, body: { reference: references.get(name) } })),
    );
  });

  it('knows a repeat whatever the order of its keys, and takes each request without a key as new', async () => {
    const { send } = await claims(await create());
    const first = await send(submission({ name: 'Ann', story: 'Lost' }), 'key');
    expect(await send(submission({ story: 'Lost', name: 'Ann' }), 'key')).toEqual(first);
    expect(await send(submission({ name: 'Ann' }))).not.toEqual(await send(submission({ name: 'Ann' })));
  });

  it.each([
    ['answer', { name: 'Bob' }, { account: '1' }],
    ['sensitive answer', { name: 'Ann' }, { account: '2' }],
  ])('does not acknowledge another %s under a used key', async (_what, answers, sensitive) => {
    const { send } = await claims(await create());
    await send(submission({ name: 'Ann' }, { sensitive: { account: '1' } }), 'key');
    expect(await send(submission(answers, { sensitive }), 'key')).toMatchObject({
      status: 422,
      body: { code: 'IDEMPOTENCY_KEY_REUSED' },
    });
  });

  it('gives a repeat its reference even if the journey would now refuse it', async () => {
    const storage = await create();
    const before = await claims(storage);
    const first = await before.send(submission({ name: 'Ann' }), 'key');
    await before.close();
    const source = structuredClone({ ...CLAIM, version: 2 });
    source.screens.about.blocks.push({ type: 'text', name: 'flight', label: 'Flight' });
    const after = await claims(storage, { source });
    expect(await after.send(submission({ name: 'Ann' }), 'key')).toEqual(first);
    expect(await after.send(submission({ name: 'Ann' }), 'other')).toMatchObject({ status: 422 });
  });

  it('keeps journeys that share a database apart', async () => {
    const storage = await create();
    const source = { ...CLAIM, id: 'other' };
    const first = await claims(storage);
    const own = await first.send(submission({ name: 'Ann' }), 'key');
    await first.close();
    const other = await (await claims(storage, { source })).send(submission({ name: 'Bob' }), 'key');
    expect(await commands(storage).run('erase', [other.body.reference])).toMatchObject({ code: 1 });
    expect(await commands(storage).exported()).toMatchObject([own.body]);
    expect(await commands(storage, source).exported()).toMatchObject([other.body]);
  });

  it('undoes a submission whose delivery cannot be queued', async () => {
    const storage = await create();
    const { send } = await claims(storage, { env: (await receiver()).env });
    const { query, rows } = await inspect(storage);
    await query('alter table server_outbox rename to elsewhere');
    expect(await send(submission({ name: 'Ann' }), 'key')).toMatchObject({ status: 500 });
    expect(await rows('submissions')).toEqual([]);
  });
});

it('refuses a key that is too long', async () => {
  const { send } = await claims(await SQLITE.create());
  expect(await send(submission({ name: 'Ann' }), 'k'.repeat(256))).toMatchObject({
    status: 400,
    body: { code: 'INVALID_IDEMPOTENCY_KEY' },
  });
});

const UNAVAILABLE = { status: 503, body: { code: 'DATABASE_UNAVAILABLE' } };

it.skipIf(!HAS_POSTGRES)('answers 503 while PostgreSQL is away, and stores the retry once', async () => {
  const storage = await POSTGRES.create();
  const proxy = await outageProxy(storage.env.DATABASE_URL);
  const { send, post, upload } = await claims(storage, { env: { DATABASE_URL: proxy.url } });
  const retry = () => send(submission({ name: 'Ann' }), 'key');

  proxy.cut();
  expect(await retry()).toMatchObject(UNAVAILABLE);
  expect(await upload('papers', 'a.pdf', PDF)).toMatchObject(UNAVAILABLE);
  expect(await post('visits', { to: 'ann@example.com', visit: savedVisit() })).toMatchObject(UNAVAILABLE);
  expect(await post('visits/open', { token: 'a' })).toMatchObject(UNAVAILABLE);
  expect(await commands(storage).exported()).toEqual([]);

  proxy.restore();
  await eventually(retry).toMatchObject({ status: 201 });
  expect(await commands(storage).exported()).toMatchObject([(await retry()).body]);
});

it('answers 503 while another program holds SQLite, and stores the retry once', async () => {
  const storage = await SQLITE.create();
  const { send } = await claims(storage);
  const retry = () => send(submission({ name: 'Ann' }), 'key');
  const { query, rows } = await inspect(storage);

  await query('begin immediate');
  expect(await retry()).toMatchObject(UNAVAILABLE);
  await query('rollback');
  expect(await rows('submissions')).toEqual([]);
  expect(await retry()).toMatchObject({ status: 201 });
  expect(await rows('submissions')).toHaveLength(1);
});
