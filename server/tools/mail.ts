import type { Kysely } from 'kysely';
import type { Mail, MailMessage } from '../backend.ts';
import type { ServerTables } from '../database/migrations.ts';
import { errorCode } from '../error-details.ts';
import { RequestError } from '../request-error.ts';
import { keepInOutbox, readOutbox } from './outbox.ts';

type Deliver = (message: Required<MailMessage>) => Promise<void>;

/** Nothing that would start a second address, a name, a group or a header. */
const ADDRESS_PART = String.raw`[^\s\p{C}@<>()[\]\\,;:"]+`;
const ONE_ADDRESS = new RegExp(`^${ADDRESS_PART}@${ADDRESS_PART}$`, 'u');
const MAX_ADDRESS_LENGTH = 254;
const PATIENCE_MS = 10_000;

export async function createMail(
  db: Kysely<ServerTables>,
  now: () => Date,
  { smtpUrl, from }: { smtpUrl?: string; from?: string },
): Promise<Mail> {
  const deliver: Deliver =
    smtpUrl === undefined ? (message) => keepInOutbox(db, message, now()) : await bySmtp(smtpUrl, from);
  return { send: async (message) => deliver(safeForHeaders(message)), outbox: () => readOutbox(db) };
}

function safeForHeaders({ to, subject, text, attachments = [] }: MailMessage): Required<MailMessage> {
  if (to.length > MAX_ADDRESS_LENGTH || !ONE_ADDRESS.test(to)) {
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

async function bySmtp(url: string, from: string | undefined): Promise<Deliver> {
  // The message leaves the value out, as it may hold a password.
  if (!/^smtps?:\/\/[^/]/i.test(url) || !URL.canParse(url)) {
    throw new Error('The SMTP_URL setting must be an address such as smtps://user:password@mail.example.com:465.');
  }
  if (from === undefined || !ONE_ADDRESS.test(/^[^<\p{Cc}]*<(.*)>$/u.exec(from)?.[1] ?? from)) {
    throw new Error('With SMTP_URL, the MAIL_FROM setting must name the sender, as in "Shop <orders@example.com>".');
  }
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({
    url,
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  return async (message) => {
    await transport.sendMail({ ...message, from }).catch((cause: unknown) => {
      // A mail server's own words often repeat the recipient, and this message is logged.
      throw new Error(`The mail server at SMTP_URL did not take the message (${errorCode(cause)}).`, { cause });
    });
  };
}
