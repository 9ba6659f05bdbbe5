import type { MailMessage } from 'journey-engine/server';
import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import { DEMO_OPERATOR_TOKEN } from '../services/start-check.ts';
import { canBeMailed } from '../visits/email.ts';
import { failure, SUCCESS, unlessPaused } from '../visits/outcomes.ts';
import { sameSecret } from '../visits/secrets.ts';
import { abandonedCarts, REPORT_DAYS } from './abandoned-carts.ts';

const GUESSES = { name: 'operator-token', failures: 5, pauseMinutes: 15 };
const REPORTS = { name: 'reports', count: 20, perMinutes: 60 };

export function reportRoute(implement: Implement, context: Context): void {
  const { tools, writeOnce } = context;
  const expected = tools.setting('OPERATOR_TOKEN') ?? (context.demo ? DEMO_OPERATOR_TOKEN : undefined);
  const isOperatorToken = (token: string): boolean => expected !== undefined && sameSecret(token.trim(), expected);

  implement('sendAbandonedCartReport', async (request) => {
    const to = request.body.email.trim();
    if (!canBeMailed(to)) return failure('INVALID_EMAIL');
    const accepted = await unlessPaused(
      tools.attempts(GUESSES).guard(request.ip, () => isOperatorToken(request.body.token)),
    );
    if (accepted !== true) return failure(accepted === 'paused' ? 'TOO_MANY_REQUESTS' : 'NOT_AUTHORIZED');

    // Made first, as a long report would hold up other writes inside the transaction.
    const report = await reportMail(context, to);
    return writeOnce(request, async (db) => {
      if (!(await tools.limit(REPORTS).allows('operator', db))) return failure('TOO_MANY_REQUESTS');
      await tools.mail.queue(db, report);
      return SUCCESS;
    });
  });
}

async function reportMail({ db, catalogue, now }: Context, to: string): Promise<MailMessage> {
  const { count, csv } = await abandonedCarts(db, catalogue, now());
  const day = now().toISOString().slice(0, 10);
  return {
    to,
    subject: `Abandoned carts, ${day}`,
    text: `Carts abandoned in the last ${REPORT_DAYS} days: ${count}. They are listed in the attachment.`,
    attachments: [{ filename: `abandoned-carts-${day}.csv`, contentType: 'text/csv; charset=utf-8', content: csv }],
  };
}
