import { RequestError } from 'journey-engine/server';
import type { Context } from '../../context.ts';
import type { Implement } from '../../contract/bind.ts';
import { freeNumbers } from '../../numbers/pool.ts';
import { lineNumbers } from '../selections.ts';
import { plansAt } from '../site.ts';
import { toLabelReply } from '../wire/labels.ts';
import { toProducts, toTvPlans } from '../wire/products.ts';
import type { CartDesk } from './desk.ts';

export function lookupRoutes(implement: Implement, context: Context, desk: CartDesk): void {
  const { db, catalogue, now, readCart, requireSession } = context;

  implement('getCart', (request) => desk.show(request));
  implement('getFloatingCart', (request) => desk.show(request));
  implement('getCartInfo', (request) => desk.show(request));
  implement('getProducts', async (request) => toProducts(await readCart(request)));
  implement('getTvPlans', async (request) => toTvPlans(await readCart(request)));

  implement('getBdvNumbers', async (request) => {
    const cart = await readCart(request);
    const numbers = new Set([...lineNumbers(cart.selections), ...(await freeNumbers(db, cart, now()))]);
    return { TNObject: [...numbers].slice(0, Number(request.query.tnCount)).map((TN) => ({ TN })) };
  });

  implement('getYellowPageHeadings', async (request) => {
    await requireSession(request);
    return { data: catalogue.voice.yellowPageHeadings };
  });

  implement('getWebPresenceCategories', async (request) => {
    await requireSession(request);
    return { data: catalogue.webListings.categories };
  });

  implement('getBroadbandLabel', async (request) => {
    const cart = await readCart(request);
    const plan = plansAt(catalogue, cart.site).find(({ id }) => id === request.query.planId);
    if (!plan) throw new RequestError(404, 'NO_PLAN', 'That plan is not sold at this address.');
    return toLabelReply(cart, plan);
  });
}
