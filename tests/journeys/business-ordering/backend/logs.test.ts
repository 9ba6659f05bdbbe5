import { expect, test } from 'vitest';
import { exported } from './commands.ts';
import { startProvider } from './harness.ts';

const SECRET = 'a1'.repeat(24);

test('an event is kept for 30 days', async () => {
  const provider = await startProvider();
  const event = {
    eventType: 'Click',
    eventName: 'Save cart',
    pageName: '/checkout',
    timestamp: '2031-03-04T05:06:07-05:00',
  };
  await provider.call('logEvent', event);
  provider.advance({ days: 30 });
  await provider.call('logEvent', { eventType: 'Spinner', delay: 1.5 });
  expect(await exported(provider, 'events')).toMatchObject([event, { delay: '1.5' }]);
  provider.advance({ minutes: 10 });
  await expect
    .poll(() => exported(provider, 'events'), { timeout: 20_000, interval: 250 })
    .toMatchObject([{ eventType: 'Spinner' }]);
});

test('ids, query values and e-mail addresses are blanked', async () => {
  const provider = await startProvider();
  await provider.call('logError', {
    eventType: 'Error',
    pageName: '/checkout?scartid=short&cmp=spring#top',
    log: `GET /api/Streets?street=12%20ELM failed after /next%3Fcid%3D${SECRET}`,
    comments: 'No mail for pat+cart@shop.example at main.js:10:5',
  });
  expect(await exported(provider, 'errors')).toMatchObject([
    {
      pageName: '/checkout?scartid=*&cmp=*#top',
      log: 'GET /api/Streets?street=* failed after /next%3Fcid%*',
      comments: 'No mail for * at main.js:10:5',
    },
  ]);
});

test('a long text is cut, and a huge one refused', async () => {
  const provider = await startProvider();
  await provider.call('logError', { eventType: 'Error', log: 'x'.repeat(20_000) });
  expect((await provider.send('logError', { eventType: 'Error', log: 'x'.repeat(20_001) })).status).toBe(400);
  expect((await exported(provider, 'errors')).map(({ log }) => log?.length)).toEqual([4000]);
});

test('a flood of errors is refused for the rest of the minute, and events still get through', async () => {
  const provider = await startProvider();
  for (let sent = 0; sent < 60; sent++) await provider.call('logError', { eventType: 'Error' });
  expect((await provider.send('logError', { eventType: 'Error' })).status).toBe(429);
  await provider.call('logEvent', { eventType: 'Click' });
  provider.advance({ minutes: 1 });
  await provider.call('logError', { eventType: 'Error' });
  expect(await exported(provider, 'errors')).toHaveLength(61);
});
