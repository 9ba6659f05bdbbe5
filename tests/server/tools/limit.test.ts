import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { DATABASES } from '../databases.ts';
import { serve } from '../harness.ts';
import { toolsWith } from './harness.ts';

const RULE = { name: 'saves', count: 2, perMinutes: 10 };

describe.each(DATABASES)('on $name', ({ create }) => {
  test('a period runs from the first use, and a refusal does not lengthen it', async () => {
    const { limit, advance } = await toolsWith(await create());
    const { take, allows } = limit(RULE);
    await take('a');
    advance(9);
    await take('a');
    await expect(take('a')).rejects.toMatchObject({
      statusCode: 429,
      message: 'There have been too many requests. Try again in 60 seconds.',
    });
    advance(1);
    expect([await allows('a'), await allows('a'), await allows('a')]).toEqual([true, true, false]);
  });

  test('keys and rules are counted apart, and no key is stored', async () => {
    const { limit, db } = await toolsWith(await create());
    const once = { ...RULE, count: 1 };
    await limit(once).take('ann@example.com');
    expect(await limit(once).allows('bob@example.com')).toBe(true);
    expect(await limit({ ...once, name: 'other' }).allows('ann@example.com')).toBe(true);
    const { rows } = await sql`select * from server_limits`.execute(db);
    expect([rows.length, JSON.stringify(rows).includes('example')]).toEqual([3, false]);
  });

  test('two copies together allow exactly the count', async () => {
    const storage = await create();
    const copies = [await toolsWith(storage), await toolsWith(storage)];
    const uses = copies.flatMap(({ limit }) =>
      Array.from({ length: 20 }, () => limit({ ...RULE, count: 7 }).allows('a')),
    );
    expect((await Promise.all(uses)).filter(Boolean)).toHaveLength(7);
  });

  test('a use in a transaction that is undone does not count', async () => {
    const { limit, db } = await toolsWith(await create());
    const { take, allows } = limit({ ...RULE, count: 1 });
    const twice = db.transaction().execute((transaction) => take('a', transaction).then(() => take('a', transaction)));
    await expect(twice).rejects.toMatchObject({ statusCode: 429 });
    expect(await allows('a')).toBe(true);
  });
});

test('a refusal says when to come back', async () => {
  const { url } = await serve({
    now: () => new Date(0),
    backend: async (api, { limit }) =>
      void api.get('/', () =>
        limit({ ...RULE, count: 1 })
          .take('a')
          .then(() => ({})),
      ),
  });
  await fetch(`${url}/api`);
  const refusal = await fetch(`${url}/api`);
  expect([refusal.status, refusal.headers.get('retry-after')]).toEqual([429, '600']);
  expect(await refusal.json()).toMatchObject({
    code: 'TOO_MANY_REQUESTS',
    message: expect.stringContaining('10 minutes'),
  });
});

test.each([{ count: 0 }, { count: 1.5 }, { perMinutes: NaN }])('the rule %o is refused', async (fault) => {
  const { limit } = await toolsWith();
  expect(() => limit({ ...RULE, ...fault })).toThrow('The limit "saves" needs');
});
