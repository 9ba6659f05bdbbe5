import { saveBusiness } from '../checkout/business.ts';
import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import { codeRoutes } from './code-routes.ts';
import { acknowledgeDeposit, checkCredit } from './credit.ts';
import { verificationOf, voiceOrderStatusOf } from './status.ts';
import { takeStep } from './step.ts';
import { winbackRoutes } from './winback-routes.ts';

export function verificationRoutes(implement: Implement, context: Context): void {
  const { db, readCart } = context;

  implement('getVerification', async (request) => verificationOf(db, await readCart(request)));
  implement('saveBusiness', (request) => saveBusiness(context, request, request.body));
  implement('checkCredit', (request) => checkCredit(context, request, request.body));
  implement('getVoiceOrderStatus', async (request) => ({ Status: voiceOrderStatusOf(await readCart(request)) }));
  implement('acknowledgeDeposit', (request) =>
    takeStep(context, request, () => acknowledgeDeposit(request.body.amount)),
  );
  codeRoutes(implement, context);
  winbackRoutes(implement, context);
}
