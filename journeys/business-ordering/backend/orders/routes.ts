import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import { describeOrder } from './details.ts';
import { describeCheckout } from './info.ts';
import { failure, SUCCESS } from './outcomes.ts';
import { enrollPaperFree, saveInstallments } from './payment.ts';
import { placeOrder, submitOnce } from './place.ts';
import { acceptTerms } from './terms.ts';

export function orderRoutes(implement: Implement, context: Context): void {
  const { now, readCart, changeCart } = context;

  implement('getCheckoutInfo', async (request) => describeCheckout(context, await readCart(request)));

  implement('acceptTerms', (request) => changeCart(request, (db, cart) => acceptTerms(db, cart, request.body)));

  implement('saveInstallments', (request) =>
    changeCart(request, (db, cart) => saveInstallments(db, cart, request.body)),
  );

  implement('enrollPaperFree', (request) => changeCart(request, (db, cart) => enrollPaperFree(db, cart, now())));

  implement('submitOrder', (request) =>
    submitOnce(context, request, (db, cart) => placeOrder(db, cart, context, request.body ?? {})),
  );

  implement('getOrderStatus', async (request) => {
    const cart = await readCart(request);
    if (!cart.order) return { HasOrder: 'N' };
    return describeOrder(cart, cart.order);
  });

  implement('rateOrder', (request) =>
    changeCart(request, async (db, cart) => {
      if (!cart.order) return failure('NO_ORDER');
      await db.updateTable('orders').set({ rating: request.body.rating }).where('cart_id', '=', cart.id).execute();
      return SUCCESS;
    }),
  );
}
