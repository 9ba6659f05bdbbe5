import { setImmediate } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { DATABASES } from '../databases.ts';
import { toolsWith } from './harness.ts';

const RULE = { name: 'code', failures: 3, pauseMinutes: 15 };
const PAUSED = { statusCode: 429, code: 'TOO_MANY_ATTEMPTS', message: expect.stringContaining('15 minutes') };
const [right, wrong] = [() => true, () => false];

describe.each(DATABASES)('on $name', ({ create }) => {
  async function afterFailures(count: number) {
    const storage = await create();
    const tools = await toolsWith(storage);
    const { guard } = tools.attempts(RULE);
    for (let made = 0; made < count; made++) expect(await guard('a', wrong)).toBe(false);
    return { ...tools, storage, guard };
  }

  test('the pause runs from the last failure, and not even a right answer is checked during it', async () => {
    const { guard, advance } = await afterFailures(2);
    advance(10);
    await guard('a', wrong);
    advance(14);
    const check = vi.fn(right);
    await expect(guard('a', check)).rejects.toMatchObject(PAUSED);
    expect(check).not.toHaveBeenCalled();
    advance(1);
    expect([await guard('a', wrong), await guard('a', wrong), await guard('a', right)]).toEqual([false, false, true]);
  });

  test('a pass neither counts nor clears earlier failures', async () => {
    const { guard } = await afterFailures(2);
    for (let made = 0; made < 5; made++) expect(await guard('a', right)).toBe(true);
    await guard('a', wrong);
    await expect(guard('a', right)).rejects.toMatchObject(PAUSED);
  });

  test('a check that throws counts as a failure', async () => {
    const { guard } = await afterFailures(2);
    await expect(guard('a', () => Promise.reject(new Error('No such code')))).rejects.toThrow('No such code');
    await expect(guard('a', right)).rejects.toMatchObject(PAUSED);
  });

  test('a pause outlasts a restart, and holds for one key of one rule', async () => {
    const { attempts } = await toolsWith((await afterFailures(3)).storage);
    await expect(attempts(RULE).guard('a', right)).rejects.toMatchObject(PAUSED);
    expect(await attempts(RULE).guard('b', right)).toBe(true);
    expect(await attempts({ ...RULE, name: 'other' }).guard('a', right)).toBe(true);
  });

  test('simultaneous attempts through two connections get no more checks than the limit', async () => {
    const storage = await create();
    const both = [await toolsWith(storage), await toolsWith(storage)];
    const check = vi.fn(() => setImmediate(false));
    const tries = both.flatMap(({ attempts }) => Array.from({ length: 10 }, () => attempts(RULE).guard('a', check)));
    const outcomes = await Promise.allSettled(tries);
    expect(check).toHaveBeenCalledTimes(3);
    expect(outcomes.filter(({ status }) => status === 'rejected')).toMatchObject(Array(17).fill({ reason: PAUSED }));
  });
});

test.each([{ failures: 0 }, { failures: 1.5 }, { pauseMinutes: NaN }])('the rule %o is refused', async (fault) => {
  const { attempts } = await toolsWith();
  expect(() => attempts({ ...RULE, ...fault })).toThrow('The attempt rule "code" needs');
});
