import { expect, it } from 'vitest';
import { inBatches } from '../../../server/submissions/batches.ts';

it('takes what arrives together in batches, of which each succeeds or fails by itself', async () => {
  const add = inBatches(2, async (items: string[]) =>
    items.includes('bad') ? Promise.reject('failed') : items.join(),
  );
  const together = ['a', 'b', 'bad', 'c', 'd'].map((item) => add(item).catch(String));
  expect(await Promise.all(together)).toEqual(['a,b', 'a,b', 'failed', 'failed', 'd']);
  expect(await add('e')).toBe('e');
});
