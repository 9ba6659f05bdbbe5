import { describe, expect, test } from 'vitest';
import { DATABASES } from '../databases.ts';
import { toolsWith } from './harness.ts';
import { mailServer } from './mail-server.ts';

const MESSAGE = { to: 'ann@example.com', subject: 'Your booking', text: 'See you soon.' };
const FILE = { filename: 'visit.ics', contentType: 'text/calendar', content: 'BEGIN:VCALENDAR' };

async function withMailServer(options?: Parameters<typeof mailServer>[0]) {
  const { env, received } = await mailServer(options);
  return { ...(await toolsWith({ env })), received };
}

describe('with SMTP_URL', () => {
  test('a message and its attachment reach the mail server, and not the outbox', async () => {
    const { mail, received } = await withMailServer();
    await mail.send({ ...MESSAGE, attachments: [FILE] });
    expect(received).toMatchObject([{ user: 'shop/p@ss', to: ['ann@example.com'] }]);
    for (const part of ['From: Shop <shop@example.com>', 'Subject: Your booking', 'See you soon.', 'visit.ics']) {
      expect(received[0]?.source).toContain(part);
    }
    expect(await mail.kept()).toEqual([]);
  });

  test('a line break in a subject or an attachment’s name or type starts no header', async () => {
    const { mail, received } = await withMailServer();
    const extra = '\r\nBcc: bob@example.com';
    const attachments = [{ ...FILE, filename: `a${extra}`, contentType: `text/plain${extra}` }];
    await mail.send({ ...MESSAGE, subject: `Hello${extra}`, attachments });
    expect(received).toMatchObject([{ to: ['ann@example.com'] }]);
    expect(received[0]?.source).toContain('Subject: Hello Bcc: bob@example.com\r\n');
    expect(received[0]?.source).not.toMatch(/^Bcc:/im);
  });

  test('a refusal rejects, without naming the recipient', async () => {
    const { mail } = await withMailServer({ refusals: 1 });
    await expect(mail.send(MESSAGE)).rejects.toThrow(/^The mail server at SMTP_URL did not take .* \(EENVELOPE\)\.$/);
  });

  test('a queued message is tried again after a refusal, under a Message-ID that stays the same', async () => {
    const { mail, db, outbox, runDue, advance, received } = await withMailServer({ refusals: 1 });
    await db.transaction().execute((transaction) => mail.queue(transaction, MESSAGE, 'R-1'));
    await runDue();
    const [entry] = await outbox.undelivered();
    expect(entry).toMatchObject({ about: 'R-1', tries: 1, lastError: expect.not.stringContaining('ann@') });
    advance(1);
    await runDue();
    expect(received).toMatchObject([{ source: expect.stringContaining(`Message-ID: <${entry!.id}@example.com>`) }]);
  });

  test.each([
    [{ SMTP_URL: 'user:hush@127.0.0.1', MAIL_FROM: 'a@example.com' }, /^The SMTP_URL setting must be(?!.*hush)/],
    [{ SMTP_URL: 'smtp://127.0.0.1' }, /MAIL_FROM setting must name the sender/],
    [{ SMTP_URL: 'smtp://127.0.0.1', MAIL_FROM: 'Shop' }, /MAIL_FROM setting must name the sender/],
  ])('the settings %j are refused at the start', async (env, message) => {
    await expect(toolsWith({ env })).rejects.toThrow(message);
  });
});

describe.each(DATABASES)('without SMTP_URL, on $name', ({ create }) => {
  test('messages are kept in the database, newest first', async () => {
    const storage = await create();
    const { mail, now } = await toolsWith({ ...storage, env: { ...storage.env, SMTP_URL: '' } });
    await mail.send(MESSAGE);
    await mail.send({ ...MESSAGE, to: "zoë.o'neil+shop@example.com", attachments: [FILE] });
    const kept = { ...MESSAGE, id: expect.any(String), sentAt: now().toISOString() };
    expect(await (await toolsWith(storage)).mail.kept()).toEqual([
      { ...kept, to: "zoë.o'neil+shop@example.com", attachments: [FILE] },
      { ...kept, attachments: [] },
    ]);
  });

  test('messages over 30 days old are cleared out', async () => {
    const { mail, advance, runDue } = await toolsWith(await create());
    for (const subject of ['first', 'second', 'third']) {
      await mail.send({ ...MESSAGE, subject });
      await runDue();
      advance(16 * 24 * 60);
    }
    expect((await mail.kept()).map(({ subject }) => subject)).toEqual(['third', 'second']);
  });

  test('a queued message is kept only if its transaction commits, and can be forgotten', async () => {
    const { mail, db, outbox } = await toolsWith(await create());
    const undone = db.transaction().execute(async (transaction) => {
      await mail.queue(transaction, { ...MESSAGE, subject: 'undone' });
      throw new Error('Refused');
    });
    await expect(undone).rejects.toThrow('Refused');
    for (const subject of ['R-1', 'R-2']) await mail.queue(db, { ...MESSAGE, subject }, subject);
    await outbox.forget(db, 'R-1');
    expect(await mail.kept()).toMatchObject([{ subject: 'R-2' }]);
  });
});

test.each(['', 'ann', 'a@example.com,b@example.com', 'a@example.com\nBcc: b', 'a@example.com\n', 'A <a@example.com>'])(
  '%j is not one recipient',
  async (to) => {
    const { mail } = await toolsWith();
    await expect(mail.send({ ...MESSAGE, to })).rejects.toMatchObject({ statusCode: 400, code: 'INVALID_RECIPIENT' });
    expect(await mail.kept()).toEqual([]);
  },
);
