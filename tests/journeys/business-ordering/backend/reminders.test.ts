import { expect, test } from 'vitest';
import { runCommand } from './commands.ts';
import { client, startProvider } from './harness.ts';
import { DEMO, EMAIL, outbox, queryOf, saveCart, verify } from './saving.ts';

const DAY = 86_400_000;

test('one reminder goes to whoever asked, near the end, with a link that ends with the first', async () => {
  const { visit, advance, dataDir, url } = await startProvider({
    config: DEMO,
    startAt: new Date(Date.now() - 8 * DAY).toISOString(),
  });
  await saveCart(await visit(), { SkipReminderMail: 'N' });
  await saveCart(await visit(), { EMail: 'declined@shop.example', SkipReminderMail: 'Y' });
  advance({ days: 2 });
  await saveCart(await visit(), { EMail: 'recent@shop.example', SkipReminderMail: 'N' });
  advance({ days: 6 });

  const remind = () => runCommand(dataDir, 'send-reminders', '--site', 'https://shop.example');
  expect([await remind(), await remind()]).toEqual(['Reminders queued: 1', 'Reminders queued: 0']);

  const visitor = client(url);
  const [mail] = await outbox(visitor);
  expect(mail).toMatchObject({ to: EMAIL, subject: expect.stringContaining('expires soon') });
  const link = queryOf(mail.links[0]);
  await verify(visitor, link);
  expect((await visitor.call('retrieveSavedCart', link)).Status).toBe('SUCCESS');
  advance({ days: 2 });
  expect((await client(url).call('retrieveSavedCart', link)).Status).toBe('EXPIRED');
});
