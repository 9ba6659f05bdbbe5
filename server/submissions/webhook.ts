import { createHmac } from 'node:crypto';
import type { BackendTools } from '../backend.ts';
import { errorCode } from '../error-details.ts';

const MIN_SECRET_BYTES = 24;
const HOW_TO_MAKE_ONE = `Make one with: node -p "'whsec_' + crypto.randomBytes(32).toString('base64')"`;

/** Rejects unless the receiver answers 2xx, with a message that holds neither the address nor the reply. */
export type Webhook = (id: string, body: string, signal: AbortSignal) => Promise<void>;

function readUrl(written: string): URL {
  const url = URL.canParse(written) ? new URL(written) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.username === '' && url.password === '') return url;
  throw new Error(
    'The WEBHOOK_URL setting must be an address such as https://example.com/hooks/journey, with no user or password.',
  );
}

function readSecret(written: string | undefined): Buffer {
  if (written === undefined) throw new Error(`WEBHOOK_URL needs the WEBHOOK_SECRET setting too. ${HOW_TO_MAKE_ONE}`);
  const secret = Buffer.from(/^(?:whsec_)?([A-Za-z\d+/]+={0,2})$/.exec(written)?.[1] ?? '', 'base64');
  if (secret.length >= MIN_SECRET_BYTES) return secret;
  throw new Error(
    `The WEBHOOK_SECRET setting must be "whsec_" and at least ${MIN_SECRET_BYTES} random bytes in base64. ${HOW_TO_MAKE_ONE}`,
  );
}

function unreachable(cause: unknown): Error {
  const code = cause instanceof Error ? errorCode(cause.cause) : '';
  return new Error(`The webhook could not be reached${code && ` (${code})`}.`);
}

/** Signs as the Standard Webhooks specification says. `undefined` without WEBHOOK_URL. */
export function readWebhook({ setting, now }: Pick<BackendTools, 'setting' | 'now'>): Webhook | undefined {
  const written = setting('WEBHOOK_URL');
  if (written === undefined) return undefined;
  const url = readUrl(written);
  const secret = readSecret(setting('WEBHOOK_SECRET'));

  return async (id, body, signal) => {
    const timestamp = Math.floor(now().getTime() / 1000);
    const signature = createHmac('sha256', secret).update(`${id}.${timestamp}.${body}`).digest('base64');
    const reply = await fetch(url, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'webhook-id': id,
        'webhook-timestamp': String(timestamp),
        'webhook-signature': `v1,${signature}`,
      },
      body,
      redirect: 'manual',
      signal,
    }).catch((cause: unknown) => {
      throw signal.aborted ? cause : unreachable(cause);
    });
    await reply.body?.cancel().catch(() => undefined);
    if (reply.ok) return;
    const isRedirect = reply.status >= 300 && reply.status < 400;
    throw new Error(`The webhook answered ${reply.status}${isRedirect ? ', and redirects are not followed' : ''}.`);
  };
}
