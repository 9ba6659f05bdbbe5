import { randomInt } from 'node:crypto';
import { RequestError } from 'journey-engine/server';
import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import { ask, UNANSWERED } from '../services/ask.ts';
import { sameSecret } from '../visits/secrets.ts';
import { MINUTE } from '../visits/time.ts';
import { keepDemoText, readDemoTexts } from './demo-texts.ts';
import { Fields } from './fields.ts';
import { MAX_CODE_TRIES, type TextedCode } from './progress.ts';
import { DONE, refused } from './refusals.ts';
import { mayCall, takeStep } from './step.ts';

const CODE_MINUTES = 10;
const RESEND_AFTER_MS = 30_000;

export function codeRoutes(implement: Implement, context: Context): void {
  const { catalogue, demo, keys, now, services, requireSession } = context;
  const ageOf = ({ sentAt }: TextedCode): number => now().getTime() - Date.parse(sentAt);
  const digestOf = (cartId: string, code: string): string => keys.digest(`${cartId} ${code}`);

  implement('sendCode', (request) =>
    takeStep(context, request, async (cart, { credit }) => {
      if (!credit?.needsCode || credit.code?.passed) return refused('NOT_REQUIRED');
      const fields = new Fields(request.body);
      const to = fields.phone('smsNumber', catalogue.blockedPhoneNumbers);
      const refusal = fields.refusal();
      if (refusal) return refusal;
      if (credit.code && ageOf(credit.code) < RESEND_AFTER_MS) return refused('RESEND_TOO_SOON');
      if (!(await mayCall(context, 'texts', cart, request))) return refused('TOO_MANY_REQUESTS');

      const code = String(randomInt(1_000_000)).padStart(6, '0');
      const message = { to, text: `Your Tidewren Business code is ${code}. It expires in ${CODE_MINUTES} minutes.` };
      const sent = await ask(context, 'texts', () => services.texts.send(message));
      if (sent === UNANSWERED) return refused('SERVICE_UNAVAILABLE');
      if (!sent) return refused('TEXT_UNDELIVERABLE');
      if (demo && services.texts.testValues) await keepDemoText(context, cart.id, message);
      return (progress) => {
        if (!progress.credit) return refused('NOT_REQUIRED');
        const digest = digestOf(cart.id, code);
        progress.credit.code = { to, digest, sentAt: now().toISOString(), tries: 0, passed: false };
        return DONE;
      };
    }),
  );

  implement('checkCode', (request) =>
    takeStep(context, request, () => ({ credit }, cart) => {
      const code = credit?.code;
      if (!code) return refused(credit?.needsCode ? 'NO_CODE' : 'NOT_REQUIRED');
      if (code.passed) return DONE;
      if (code.tries >= MAX_CODE_TRIES) return refused('TOO_MANY_TRIES');
      if (ageOf(code) >= CODE_MINUTES * MINUTE) return refused('CODE_EXPIRED');
      const fields = new Fields(request.body);
      const typed = fields.checked('OTPPin', /^\d{6}$/, 'Enter the 6 digits of the code.');
      const refusal = fields.refusal();
      if (refusal) return refusal;

      code.tries += 1;
      code.passed = sameSecret(digestOf(cart.id, typed), code.digest);
      if (code.passed) return DONE;
      return refused(code.tries >= MAX_CODE_TRIES ? 'TOO_MANY_TRIES' : 'WRONG_CODE');
    }),
  );

  implement('getSandboxTexts', async (request) => {
    if (!demo) throw new RequestError(404, 'NOT_DEMO', 'This is only available in demo mode.');
    const { cartId } = await requireSession(request);
    return { messages: await readDemoTexts(context, cartId) };
  });
}
