import { expect, test, vi } from 'vitest';
import { mailServer } from '../../../server/tools/mail-server.ts';
import { startProvider } from './harness.ts';
import { DEMO, EMAIL, outbox, saveCart } from './saving.ts';
import { captureServerLog } from './verification/server-log.ts';

const TOO_MANY = { Status: 'FAILURE', ErrorCode: 'TOO_MANY_REQUESTS' };

test('saving mails one link to the public site, and nothing that the visitor wrote', async () => {
  const { visit } = await startProvider({ config: DEMO, env: { PUBLIC_URL: 'https://shop.example/internet' } });
  const visitor = await visit();
  await saveCart(visitor, { EMail: ` ${EMAIL} `, Comments: 'See https://other.example', RatingSelected: 4 });
  expect(await outbox(visitor)).toMatchObject([
    {
      to: EMAIL,
      text: expect.stringContaining('10 days'),
      links: [expect.stringMatching(/^https:\/\/shop\.example\/internet\/customize-order\?scartid=[0-9a-f]{48}$/)],
    },
  ]);
});

test('a repeat with the same idempotency key sends no second mail', async () => {
  const visitor = await (await startProvider({ config: DEMO })).visit();
  const save = () => visitor.call('doSaveOrder', { EMail: EMAIL }, { 'idempotency-key': 'one' });
  expect(await Promise.all([save(), save()])).toEqual([{ Status: 'SUCCESS' }, { Status: 'SUCCESS' }]);
  await save();
  expect(await outbox(visitor)).toHaveLength(1);
});

test('a save stands when the mail server refuses, and its mail goes later', async () => {
  const log = captureServerLog();
  const { env, received } = await mailServer({ refusals: 1 });
  const { visit, advance } = await startProvider({ env });
  expect(await (await visit()).call('doSaveOrder', { EMail: EMAIL })).toEqual({ Status: 'SUCCESS' });
  await vi.waitUntil(() => log().includes('will be tried again'), 20_000);
  await vi.waitUntil(() => (advance({ minutes: 1 }), received.length > 0), { timeout: 20_000, interval: 1000 });
  expect(received).toMatchObject([{ to: [EMAIL] }]);
});

test('an address that cannot be mailed is refused', async () => {
  const visitor = await (await startProvider({ config: DEMO })).visit();
  for (const EMail of ['', 'pat', 'pat@shop', 'pat,sam@shop.example', 'pat@shop.example\nBcc: sam@shop.example']) {
    expect(await visitor.call('doSaveOrder', { EMail }), EMail).toMatchObject({ ErrorCode: 'INVALID_EMAIL' });
  }
  expect(await outbox(visitor)).toEqual([]);
});

test('a mailbox gets five links an hour, whoever asks and however it is spelt', async () => {
  const { visit, advance } = await startProvider({ config: DEMO });
  const [first, second] = [await visit(), await visit()];
  for (let sent = 0; sent < 5; sent++) await saveCart(first, { EMail: `pat+${sent}@shop.example` });
  expect(await second.call('doSaveOrder', { EMail: 'PAT@shop.example' })).toMatchObject(TOO_MANY);
  expect(await outbox(first)).toHaveLength(5);
  advance({ minutes: 60 });
  await saveCart(second, { EMail: 'PAT@shop.example' });
});

test('a visitor sends ten links an hour', async () => {
  const { visit } = await startProvider({ config: DEMO });
  const visitor = await visit();
  for (let sent = 0; sent < 10; sent++) await saveCart(visitor, { EMail: `pat${sent}@shop.example` });
  expect(await visitor.call('doSaveOrder', { EMail: EMAIL })).toMatchObject(TOO_MANY);
  await saveCart(await visit());
});

test('outside demo mode there is no outbox and there are no sample links', async () => {
  const visitor = await (await startProvider({ config: { demo: 'true' } })).visit();
  for (const id of ['getOutbox', 'issueSampleLinks']) {
    expect(await visitor.send(id)).toMatchObject({ status: 404, reply: { code: 'NOT_DEMO' } });
  }
});
