import type { FastifyRequest } from 'fastify';
import { RequestError } from 'journey-engine/server';
import { applyJointOffer } from '../cart/cart.ts';
import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import { yesNo } from '../contract/values.ts';
import { lockVisitor } from '../database/locks.ts';
import { qualificationDetails } from './details.ts';
import { placeOfCart } from './of-cart.ts';
import { describeJointOffer, wirelessStatus } from './offers.ts';
import { hasPendingOrder } from './pending-orders.ts';
import { qualify } from './qualify.ts';
import { checkQuoteNumber, maskedQuotes } from './quotes.ts';

// Without a limit, these lookups would tell anyone which phone numbers are customers'.
const UNKNOWN_NUMBERS = { name: 'wireless number', failures: 30, pauseMinutes: 15 };

export function qualificationRoutes(implement: Implement, context: Context): void {
  const { db, catalogue, tools, visitorOf, requireSession, readCart, changeCart } = context;

  const inTransaction = <Result>(visitor: string, work: (context: Context) => Promise<Result>) =>
    db.transaction().execute(async (transaction) => {
      await lockVisitor(transaction, visitor);
      return work({ ...context, db: transaction });
    });

  const placeOf = async (request: FastifyRequest) => placeOfCart(context, (await requireSession(request)).cartId);

  async function lookUpWireless(request: FastifyRequest, phone: string) {
    await requireSession(request);
    const status = await wirelessStatus(db, phone);
    await tools.attempts(UNKNOWN_NUMBERS).guard(visitorOf(request), () => status !== 'FAILURE');
    return status;
  }

  implement('qualifyAddress', async (request) => {
    const visitor = visitorOf(request);
    if (!(await tools.botCheck.verify(request.body.BotCheckToken, visitor))) {
      throw new RequestError(400, 'BOT_CHECK_FAILED', 'The bot check is unsolved or has expired. Solve it again.');
    }
    return inTransaction(visitor, (inside) => qualify(inside, visitor, request.body));
  });

  implement('getQualificationDetails', (request) =>
    inTransaction(visitorOf(request), (inside) => qualificationDetails(inside, visitorOf(request), request.query)),
  );

  implement('checkAvailability', async (request) => ({
    VBMQuotes: await maskedQuotes(db, (await placeOf(request)).place),
    jointoffer: describeJointOffer(catalogue, (await readCart(request)).site.jointOffer === true),
  }));

  implement('checkPendingOrder', async (request) => ({
    HasPendingOrder: yesNo(await hasPendingOrder(context, (await placeOf(request)).place)),
  }));

  implement('checkJointOffer', async (request) => {
    const status = await lookUpWireless(request, request.body.BTNumber);
    return changeCart(request, async (locked, { id, site, order, origin }) => {
      const earned = status === 'SUCCESS' && site.fibre && !order && !origin.quoteNumber;
      if (earned) await applyJointOffer(locked, id);
      return describeJointOffer(catalogue, earned || site.jointOffer === true);
    });
  });

  implement('checkWirelessOffer', async (request) => ({ status: await lookUpWireless(request, request.body.BTN) }));

  implement('checkQuoteNumber', async (request) =>
    checkQuoteNumber(context, await placeOf(request), {
      visitor: visitorOf(request),
      typed: request.body.PriceQuoteNumber,
    }),
  );
}
