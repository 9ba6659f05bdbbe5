import { createHmac } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { DATABASES } from '../databases.ts';
import { mailServer } from '../tools/mail-server.ts';
import { claims, commands, eventually, inspect, MINUTE, receiver, unfolded, WEBHOOK_SECRET } from './support.ts';

describe.each(DATABASES)('delivery on $name', ({ create }) => {
  it('signs each try of a webhook, under one id, until it is taken', async () => {
    const storage = await create();
    const { env, received } = await receiver([302]);
    const { store, advance } = await claims(storage, { env });
    const reference = await store({ name: 'Zoë' }, { sensitive: { account: '12345678' } });
    const deliveries = () => commands(storage).run('deliveries');

    await eventually(deliveries).toMatchObject({
      code: 0,
      out: expect.stringMatching(`waiting  webhook claim, submission ${reference}\n.*1 try: The webhook answered 302`),
    });
    advance(MINUTE);
    await eventually(deliveries).toMatchObject({ code: 0, out: 'No delivery is waiting or has failed.\n' });

    const id = received[0].headers['webhook-id'];
    const secret = Buffer.from(WEBHOOK_SECRET.replace('whsec_', ''), 'base64');
    expect(received).toHaveLength(2);
    for (const [minute, { url, headers, body }] of received.entries()) {
      const timestamp = String(Date.UTC(2027, 0, 15, 12, minute) / 1000);
      const signature = createHmac('sha256', secret).update(`${id}.${timestamp}.${body}`).digest('base64');
      expect(url).toBe('/hook');
      expect(headers).toMatchObject({
        'webhook-id': id,
        'webhook-timestamp': timestamp,
        'webhook-signature': `v1,${signature}`,
      });
      const storedAt = '2027-01-15T12:00:00.000Z';
      const answers = expect.objectContaining({ name: 'Zoë' });
      expect(JSON.parse(body)).toEqual({
        type: 'submission.stored',
        timestamp: storedAt,
        data: { journey: 'claim', reference, storedAt, version: 1, locale: 'en-US', answers },
      });
      expect(body).not.toContain('12345678');
    }
  });

  it('lists a delivery that was given up, and makes it when told to', async () => {
    const storage = await create();
    const { env, received } = await receiver([500, 500]);
    const { store, advance } = await claims(storage, { env });
    const { run } = commands(storage);
    await store({ name: 'Ann' });
    await eventually(async () => (await run('deliveries')).out).toContain('answered 500');
    await (await inspect(storage)).query('update server_outbox set tries = 35');
    advance(MINUTE);
    await eventually(() => run('deliveries')).toMatchObject({
      code: 1,
      out: expect.stringMatching(/failed.*36 tries/s),
    });

    expect(await run('deliveries', ['--retry', 'nothing'])).toMatchObject({ code: 2 });
    expect(await run('deliveries', ['--retry'])).toMatchObject({
      code: 0,
      out: 'The server will try 1 failed delivery again.\n',
    });
    // The command reads the real clock.
    advance(Math.max(0, Date.now() - Date.UTC(2027, 0, 15)));
    await eventually(() => received).toHaveLength(3);
  });

  it('mails each recipient, again after a refusal, and no answer can pass for another', async () => {
    const storage = await create();
    const mail = await mailServer({ refusals: 1 });
    const env = { ...mail.env, SUBMISSIONS_MAIL_TO: 'a@example.com, b@example.com' };
    const { store, advance, logged } = await claims(storage, { env });
    const answers = { name: 'Ann', story: 'Lost\nname: Bob', bags: [{ colour: 'red' }] };
    const reference = await store(answers, { sensitive: { account: '12345678' } });
    await eventually(async () => (await commands(storage).run('deliveries')).out).toContain('did not take the message');
    await eventually(() => mail.received).toHaveLength(1);
    advance(MINUTE / 6);
    await eventually(() => mail.received.flatMap(({ to }) => to).sort()).toEqual(['a@example.com', 'b@example.com']);

    const text = unfolded(mail.received[1].source);
    expect(text).toContain(`Subject: Lost luggage: submission ${reference}\n`);
    expect(text).toContain('\nname: Ann\nstory: Lost\n    name: Bob\n');
    expect(text).toContain('\nbags.0.colour: red\n');
    expect(text).not.toContain('12345678');
    expect(logged.join()).not.toContain('Ann');
  });
});
