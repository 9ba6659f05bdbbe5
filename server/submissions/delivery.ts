import type { JsonObject } from '../../engine/expression/json.ts';
import type { Outline } from '../../engine/runtime/program/outline.ts';
import type { MailMessage } from '../backend.ts';
import type { ServiceTools } from '../service.ts';
import { isOneAddress } from '../tools/mail.ts';
import { answersIn } from './answers-in.ts';
import { cellsOf } from './export/cells.ts';
import type { Records } from './tables.ts';
import { readWebhook } from './webhook.ts';

/** All that leaves the server of a submission. It has no place for a sensitive answer. */
export interface Announced extends JsonObject {
  reference: string;
  storedAt: string;
  version: number;
  locale: string;
  answers: JsonObject;
}

/** What the outbox knows a submission's deliveries by. */
export const aboutSubmission = (reference: string): string => `submission ${reference}`;

function readRecipients(setting: ServiceTools['setting']): string[] {
  const recipients = [...new Set(setting('SUBMISSIONS_MAIL_TO')?.match(/[^\s,;]+/g))];
  if (!recipients.every(isOneAddress)) {
    throw new Error(
      'The SUBMISSIONS_MAIL_TO setting must be e-mail addresses between commas, such as team@example.com, without names.',
    );
  }
  if (recipients.length > 0 && setting('SMTP_URL') === undefined) {
    throw new Error('SUBMISSIONS_MAIL_TO needs the SMTP_URL and MAIL_FROM settings too, to send its mail.');
  }
  return recipients;
}

function messageOf(title: string, outline: Outline, submission: Announced): Omit<MailMessage, 'to'> {
  const { reference, storedAt, version, locale, answers } = submission;
  // An answer's later lines are indented, so that none can pass for another answer.
  const lines = answersIn(outline.answers, answers)
    .flatMap((answer) => cellsOf(answer, reference))
    .map(({ name, text }) => `${name}: ${text}`.replace(/\r\n|[\n-\r\x85\u2028\u2029]/g, '\n    '));
  const heading = [`Reference: ${reference}`, `Stored at: ${storedAt}`, `Version: ${version}`, `Locale: ${locale}`];
  return { subject: `${title}: submission ${reference}`, text: [...heading, '', ...lines, ''].join('\n') };
}

/** Gives what puts a submission in the outbox, or `undefined` if the settings name nowhere to deliver it. */
export function createDelivery(
  tools: ServiceTools,
  outline: Outline,
): ((transaction: Records, submission: Announced) => Promise<void>) | undefined {
  const { outbox, mail } = tools;
  const { id: journey, title } = tools.journey.program;
  const recipients = readRecipients(tools.setting);
  const webhook = readWebhook(tools);
  const kind = `server webhook ${journey}`;
  if (webhook) outbox.handle(kind, (payload, { id, signal }) => webhook(id, JSON.stringify(payload), signal));
  else if (recipients.length === 0) return undefined;

  return async (transaction, submission) => {
    const about = aboutSubmission(submission.reference);
    if (webhook) {
      const payload = { type: 'submission.stored', timestamp: submission.storedAt, data: { journey, ...submission } };
      await outbox.enqueue(transaction, { kind, payload, about });
    }
    for (const to of recipients) await mail.queue(transaction, { to, ...messageOf(title, outline, submission) }, about);
  };
}
