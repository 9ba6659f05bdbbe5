import { expect, test } from 'vitest';
import { toCsv } from '../../../../journeys/business-ordering/backend/operator/csv.ts';
import { readCsv } from './commands.ts';
import { HSI_ONLY, NO_SERVICE, startProvider } from './harness.ts';
import { DEMO, EMAIL, outbox, saveCart } from './saving.ts';

async function operator(token: string | undefined, config = {}) {
  const provider = await startProvider({ config, env: { OPERATOR_TOKEN: token ?? '' } });
  const ask = (token: string, headers?: Record<string, string>) =>
    provider.call('sendAbandonedCartReport', { email: 'ops@tidewren.example', token }, headers);
  return { ...provider, ask };
}

test('the report lists carts that were saved or left, and not those in use, ordered or unserved', async () => {
  const provider = await operator(undefined, DEMO);
  await provider.visit(HSI_ONLY);
  await provider.visit(NO_SERVICE);
  await (await provider.visitReadyToOrder()).call('submitOrder');
  provider.advance({ minutes: 60 });
  await provider.visit();
  const saver = await provider.visit();
  await saver.choosePlan('fiber-100');
  await saveCart(saver, {
    Comments: '=1+1',
    RatingSelected: '2',
    Disclaimer: 'Y',
    SkipReminderMail: 'Y',
    LastVisitPage: 'checkout',
  });

  const once = { 'idempotency-key': 'one' };
  expect(await provider.ask('demo-operator', once)).toEqual({ Status: 'SUCCESS' });
  await provider.ask('demo-operator', once);
  const reports = (await outbox(provider)).filter(({ to }) => to === 'ops@tidewren.example');
  expect(reports).toMatchObject([{ attachments: [{ name: expect.stringMatching(/^abandoned-carts-[\d-]+\.csv$/) }] }]);
  expect(readCsv(reports[0]!.attachments[0]!.text)).toMatchObject([
    {
      Email: EMAIL,
      Comments: "'=1+1",
      Rating: '2',
      'Wants offers': 'Y',
      'Wants reminder': 'N',
      'Last page': 'checkout',
      Plan: expect.stringContaining('100'),
    },
    { Address: expect.stringMatching(/7 Copperkettle/i), Saved: '' },
  ]);
});

test('without OPERATOR_TOKEN, no token works outside demo mode', async () => {
  for (const unset of [undefined, '']) {
    const { ask } = await operator(unset);
    for (const token of ['', 'demo-operator', 'undefined']) expect((await ask(token)).ErrorCode).toBe('NOT_AUTHORIZED');
  }
});

test('OPERATOR_TOKEN replaces the demo token, and five wrong ones pause the tool for 15 minutes', async () => {
  const provider = await operator('a long test token', DEMO);
  for (let tries = 0; tries < 5; tries++)
    expect((await provider.ask('demo-operator')).ErrorCode).toBe('NOT_AUTHORIZED');
  expect((await provider.ask('a long test token')).ErrorCode).toBe('TOO_MANY_REQUESTS');
  expect(await outbox(provider)).toEqual([]);
  provider.advance({ minutes: 15 });
  expect(await provider.ask('a long test token')).toEqual({ Status: 'SUCCESS' });
});

test.each([
  ['=1+1', "'=1+1"],
  [' +1', "'+1"],
  ['\t-1', "'-1"],
  ['@SUM(1)', "'@SUM(1)"],
  ['a;=1+1', "a;'=1+1"],
  ['a\n=1+1', "a\n'=1+1"],
  ['Smith, "Söhne" - pat@shop.example', 'Smith, "Söhne" - pat@shop.example'],
])('the cell %j is written as %j', (cell, written) => {
  expect(readCsv(toCsv(['cell'], [{ cell }]))).toEqual([{ cell: written }]);
});
