import { randomBytes } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Program } from '../../engine/runtime/index.ts';
import { shippedLanguageOf } from '../../engine/runtime/language/define-words.ts';
import { languageFor } from '../../engine/runtime/language/language.ts';
import { LINK_MAIL_WORDS } from '../../engine/runtime/language/words/link-mail.ts';
import type { MailMessage } from '../backend.ts';
import { RequestError } from '../request-error.ts';
import type { ServiceTools } from '../service.ts';

/** It holds nothing that the visitor wrote, so that it cannot carry a stranger's words to anyone. */
export function linkMessage(
  program: Program,
  locale: string,
  { link, expiresOn }: { link: string; expiresOn: string },
): Omit<MailMessage, 'to'> {
  const own = languageFor(program, locale);
  const shipped = shippedLanguageOf(locale);
  const isUntranslated = shipped !== undefined && shipped !== shippedLanguageOf(own.locale) && !program.translations;
  const language = isUntranslated ? { ...own, locale: shipped, messages: {} } : own;
  const words = LINK_MAIL_WORDS.in(language);
  const date = new Date(expiresOn).toLocaleDateString(language.locale, { dateStyle: 'long', timeZone: 'UTC' });
  const paragraphs = [words.opening, link, words.expiry(date), words.unasked];
  return { subject: words.subject(language.title), text: `${paragraphs.join('\n\n')}\n` };
}

/** The message is not encoded, so that its link can be copied from the file as it stands. */
async function writeToFolder({ dataDir, now, log }: ServiceTools, { to, subject, text }: MailMessage): Promise<void> {
  const folder = resolve(dataDir, 'mail');
  const file = resolve(folder, `${now().toISOString().replace(/\W/g, '')}-${randomBytes(3).toString('hex')}.eml`);
  const headers = [
    'From: journey@localhost',
    `To: ${to}`,
    `Subject: ${subject.replace(/\s+/g, ' ')}`,
    `Date: ${now().toUTCString()}`,
    'MIME-Version: 1.0',
    'Content-Type: text/plain; charset=utf-8',
    'Content-Transfer-Encoding: 8bit',
  ];
  await mkdir(folder, { recursive: true });
  await writeFile(file, [...headers, '', ...text.split('\n')].join('\r\n'), { mode: 0o600 });
  log.warn({ file }, 'SMTP_URL is not set, so a mail was written to a file and not sent');
}

/** Never through the outbox or the kept mail, which would hold the link in the clear. */
export function createLinkSender(tools: ServiceTools): (message: MailMessage) => Promise<void> {
  const { setting, mail, log } = tools;
  const missing = ['SMTP_URL', 'PUBLIC_URL'].filter((name) => setting(name) === undefined);
  if (setting('NODE_ENV') === 'production' && missing.length > 0) {
    throw new Error(
      `This journey mails links, so with NODE_ENV=production it needs ${missing.join(' and ')} to be set.`,
    );
  }
  if (missing.includes('SMTP_URL')) return (message) => writeToFolder(tools, message);

  return (message) =>
    mail.send(message).catch((error: unknown) => {
      if (isRecipientRefused(error)) {
        throw new RequestError(400, 'INVALID_RECIPIENT', 'The mail server does not take mail for that address.');
      }
      log.error({ err: error }, 'A link could not be mailed');
      throw new RequestError(503, 'MAIL_UNAVAILABLE', 'The mail could not be sent. Try again in a moment.');
    });
}

function isRecipientRefused(error: unknown): boolean {
  const { command, responseCode } = ((error instanceof Error && error.cause) || {}) as Record<string, unknown>;
  return command === 'RCPT TO' && [501, 550, 551, 553].includes(Number(responseCode));
}
