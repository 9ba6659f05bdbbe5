import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { describe, expect, onTestFinished, test } from 'vitest';
import { toolsWith } from './harness.ts';

const MESSAGE = { to: 'ann@example.com', subject: 'Your booking', text: 'See you soon.' };
const FILE = { filename: 'visit.ics', contentType: 'text/calendar', content: 'BEGIN:VCALENDAR' };

async function withMailServer(options: SMTPServerOptions = {}) {
  const received: { user: unknown; to: string[]; source: string }[] = [];
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth: ({ username, password }, _session, done) => done(null, { user: `${username}/${password}` }),
    onData(stream, { user, envelope }, done) {
      void text(stream).then((source) => {
        received.push({ user, to: envelope.rcptTo.map(({ address }) => address), source });
        done();
      });
    },
    ...options,
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise<void>((closed) => server.close(closed)));
  const { port } = server.server.address() as AddressInfo;
  const env = { SMTP_URL: `smtp://shop:p%40ss@127.0.0.1:${port}`, MAIL_FROM: 'Shop <shop@example.com>' };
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
    const { mail } = await withMailServer({
      onRcptTo: ({ address }, _session, done) => done(new Error(`${address} is unknown`)),
    });
    await expect(mail.send(MESSAGE)).rejects.toThrow(/^The mail server at SMTP_URL did not take .* \(EENVELOPE\)\.$/);
  });

  test.each([
    [{ SMTP_URL: 'user:hush@127.0.0.1', MAIL_FROM: 'a@example.com' }, /^The SMTP_URL setting must be(?!.*hush)/],
    [{ SMTP_URL: 'smtp://127.0.0.1' }, /MAIL_FROM setting must name the sender/],
    [{ SMTP_URL: 'smtp://127.0.0.1', MAIL_FROM: 'Shop' }, /MAIL_FROM setting must name the sender/],
  ])('the settings %j are refused at the start', async (env, message) => {
    await expect(toolsWith({ env })).rejects.toThrow(message);
  });
});

describe('without SMTP_URL', () => {
  test('messages are kept in the database, newest first', async () => {
    const { mail, now, dataDir } = await toolsWith({ env: { SMTP_URL: '' } });
    await mail.send(MESSAGE);
    await mail.send({ ...MESSAGE, to: "zoë.o'neil+shop@example.com", attachments: [FILE] });
    const kept = { ...MESSAGE, id: expect.any(String), sentAt: now().toISOString() };
    expect(await (await toolsWith({ dataDir })).mail.kept()).toEqual([
      { ...kept, to: "zoë.o'neil+shop@example.com", attachments: [FILE] },
      { ...kept, attachments: [] },
    ]);
  });

  test('a new message clears out those over 30 days old', async () => {
    const { mail, advance } = await toolsWith();
    for (const subject of ['first', 'second', 'third']) {
      await mail.send({ ...MESSAGE, subject });
      advance(16 * 24 * 60);
    }
    expect((await mail.kept()).map(({ subject }) => subject)).toEqual(['third', 'second']);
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
