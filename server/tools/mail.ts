import type { Kysely } from 'kysely';
import type { Mail, MailMessage, Outbox } from '../backend.ts';
import { serverTables, type ServerTables } from '../database/migrations.ts';
import { errorCode } from '../error-details.ts';
import { RequestError } from '../request-error.ts';
import { keepMail, readKeptMail } from './kept-mail.ts';

/** Every try of one `id` has the same Message-ID, by which mail programs drop a repeat. */
type Deliver = (message: Required<MailMessage>, id?: string) => Promise<void>;

const KIND = 'server mail';

/** Nothing that would start a second address, a name, a group or a header. */
const ADDRESS_PART = String.raw`[^\s\p{C}@<>()[\]\\,;:"]+`;
const ONE_ADDRESS = new RegExp(`^${ADDRESS_PART}@${ADDRESS_PART}$`, 'u');
const MAX_ADDRESS_LENGTH = 254;
const PATIENCE_MS = 10_000;

export async function createMail(
  db: Kysely<ServerTables>,
  now: () => Date,
  outbox: Outbox,
  { smtpUrl, from }: { smtpUrl?: string; from?: string },
): Promise<Mail> {
  const kept: Mail['kept'] = () => readKeptMail(db);
  if (smtpUrl === undefined) {
    const queue: Mail['queue'] = async (transaction, message, about) =>
      keepMail(serverTables(transaction), safeForHeaders(message), now(), about);
    return { send: (message) => queue(db, message), queue, kept };
  }

  const deliver = await bySmtp(smtpUrl, from);
  // Only `queue` writes entries of this kind.
  outbox.handle(KIND, (payload, { id }) => deliver(payload as Required<MailMessage>, id));
  return {
    send: async (message) => deliver(safeForHeaders(message)),
    async queue(transaction, message, about) {
      await outbox.enqueue(transaction, { kind: KIND, payload: safeForHeaders(message), about });
    },
    kept,
  };
}

export function isOneAddress(text: string): boolean {
  return text.length <= MAX_ADDRESS_LENGTH && ONE_ADDRESS.test(text);
}

function safeForHeaders({ to, subject, text, attachments = [] }: MailMessage): Required<MailMessage> {
  if (!isOneAddress(to)) {
    throw new RequestError(400, 'INVALID_RECIPIENT', 'Mail needs one e-mail address, such as name@example.com.');
  }
  return {
    to,
    subject: oneLine(subject),
    text,
    attachments: attachments.map(({ filename, contentType, content }) => ({
      filename: oneLine(filename),
      contentType: oneLine(contentType),
      content,
    })),
  };
}

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');
}

/** Checks SMTP_URL and MAIL_FROM, and gives the sender's bare address. */
export function readSender(url: string, from: string | undefined): string {
  // The message leaves the value out, as it may hold a password.
  if (!/^smtps?:\/\/[^/]/i.test(url) || !URL.canParse(url)) {
    throw new Error('The SMTP_URL setting must be an address such as smtps://user:password@mail.example.com:465.');
  }
  const sender = /^[^<\p{Cc}]*<(.*)>$/u.exec(from ?? '')?.[1] ?? from ?? '';
  if (!isOneAddress(sender)) {
    throw new Error('With SMTP_URL, the MAIL_FROM setting must name the sender, as in "Shop <orders@example.com>".');
  }
  return sender;
}

async function bySmtp(url: string, from: string | undefined): Promise<Deliver> {
  const sender = readSender(url, from);
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({
    url,
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  return async (message, id) => {
    const messageId = id && `<${id}${sender.slice(sender.indexOf('@'))}>`;
    await transport.sendMail({ ...message, from, messageId }).catch((cause: unknown) => {
      // A mail server's own words often repeat the recipient, and this message is logged.
      throw new Error(`The mail server at SMTP_URL did not take the message (${errorCode(cause)}).`, { cause });
    });
  };
}
