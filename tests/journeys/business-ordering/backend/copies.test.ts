import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { lockCart } from '../../../../journeys/business-ordering/backend/cart/cart.ts';
import { shopper } from './cart/shopping.ts';
import { runCommand } from './commands.ts';
import { BUSINESS, client, FIBRE, startProvider } from './harness.ts';
import { operator } from './importing.ts';
import { DEMO, outbox, queryOf, saveCart } from './saving.ts';
import { ON_POSTGRES } from './storage.ts';
import { encrypted, soleOwner } from './verifying.ts';

const SITE = ['--site', 'https://shop.example'];

test('a repeat that comes while the bureau is still answering does not ask it again', async () => {
  const check = vi.fn(() => sleep(200, { approved: true, reference: 'R1' }));
  const visitor = await (await startProvider({ services: { creditBureau: { check } } })).visit();
  await visitor.call('saveBusiness', BUSINESS);
  const form = await encrypted(visitor, soleOwner());
  const repeat = () => visitor.call('checkCredit', form, { 'idempotency-key': 'once' });
  const [first, second] = await Promise.all([repeat(), repeat()]);
  expect([first.Status, second]).toEqual(['SUCCESS', first]);
  expect(check).toHaveBeenCalledTimes(1);
});

test('a turn that a killed copy left behind is taken over', async () => {
  const { visit, dataDir } = await startProvider();
  const visitor = await visit();
  const { db } = await operator(dataDir);
  const { id } = await db.selectFrom('carts').select('id').executeTakeFirstOrThrow();
  const expires_at = new Date(Date.now() + 200).toISOString();
  await db.insertInto('cart_turns').values({ cart_id: id, holder: 'killed', expires_at }).execute();
  expect((await visitor.call('saveBusiness', BUSINESS)).Status).toBe('SUCCESS');
  expect(await db.selectFrom('cart_turns').selectAll().execute()).toEqual([]);
});

test('a link that is opened in several tabs at once makes one cart', async () => {
  const { url, dataDir } = await startProvider();
  const link = await runCommand(dataDir, 'hand-over', '--zip', FIBRE.zipCode, '--street', FIBRE.streetAddress, ...SITE);
  const visitor = client(url);
  await Promise.all(Array.from({ length: 8 }, () => visitor.call('getQualificationDetails', queryOf(link))));
  expect(await (await operator(dataDir)).db.selectFrom('carts').select('id').execute()).toHaveLength(1);
});

test('a NUL or half an emoji in what a visitor types breaks nothing', async () => {
  const { visit, dataDir } = await startProvider({ config: DEMO });
  const visitor = await visit();
  await saveCart(visitor, { Comments: 'a\0b\ud83d' });
  const { db } = await operator(dataDir);
  expect(await db.selectFrom('saved_carts').select('comments').execute()).toEqual([{ comments: 'a\uFFFDb\uFFFD' }]);
});

// In one process, a second SQLite connection would block the first from finishing.
test.runIf(ON_POSTGRES)('two runs of send-reminders at once mail each visitor once', async () => {
  const startAt = new Date(Date.now() - 8 * 86_400_000).toISOString();
  const provider = await startProvider({ config: DEMO, startAt });
  for (const name of ['a', 'b', 'c']) {
    await saveCart(await provider.visit(), { EMail: `${name}@shop.example`, SkipReminderMail: 'N' });
  }
  await Promise.all([1, 2].map(() => runCommand(provider.dataDir, 'send-reminders', ...SITE)));
  expect((await outbox(provider)).filter(({ subject }) => subject.includes('expires soon'))).toHaveLength(3);
});

test.runIf(ON_POSTGRES)('an idle cart that is just coming back into use keeps its number', async () => {
  const { visit, advance, dataDir } = await startProvider();
  const idler = shopper(await visit());
  await idler.bundle({ bundleID: 'BDV' });
  const { db } = await operator(dataDir);
  const held = await db.selectFrom('held_numbers').selectAll().executeTakeFirstOrThrow();
  advance({ days: 11 });
  const other = shopper(await visit());
  await db.transaction().execute(async (transaction) => {
    await lockCart(transaction, held.cart_id, new Date());
    await other.bundle({ bundleID: 'BDV' });
  });
  expect(await db.selectFrom('held_numbers').selectAll().orderBy('number').execute()).toMatchObject([held, {}]);
});
