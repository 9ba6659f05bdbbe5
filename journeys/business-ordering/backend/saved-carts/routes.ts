import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import { passGate, retrieveCart, verifyEmail } from './gate.ts';
import { markSaved, saveAndMail } from './save.ts';

export function savedCartRoutes(implement: Implement, context: Context): void {
  const { visitorOf } = context;
  implement('saveMyOrder', (request) => markSaved(context, request));
  implement('doSaveOrder', (request) => saveAndMail(context, request));
  implement('getSavedCartGate', async (request) => ({
    VerificationRequired: (await passGate(context, visitorOf(request), request.query)) === 'VERIFICATION_REQUIRED',
  }));
  implement('verifySavedCart', (request) => verifyEmail(context, visitorOf(request), request.body));
  implement('retrieveSavedCart', (request) => retrieveCart(context, visitorOf(request), request.query));
}
