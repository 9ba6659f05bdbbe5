import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

/** A mail server for this test, which refuses its first `refusals` messages. `env` holds the settings that use it. */
export async function mailServer({ refusals = 0 } = {}) {
  const received: { user: unknown; to: string[]; source: string }[] = [];
  let refused = 0;
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth: ({ username, password }, _session, done) => done(null, { user: `${username}/${password}` }),
    onRcptTo: ({ address }, _session, done) =>
      done(refused++ < refusals ? new Error(`${address} is unknown`) : undefined),
    onData(stream, { user, envelope }, done) {
      void text(stream).then((source) => {
        received.push({ user, to: envelope.rcptTo.map(({ address }) => address), source });
        done();
      });
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise<void>((closed) => server.close(closed)));
  const { port } = server.server.address() as AddressInfo;
  return { received, env: { SMTP_URL: `smtp://shop:p%40ss@127.0.0.1:${port}`, MAIL_FROM: 'Shop <shop@example.com>' } };
}
