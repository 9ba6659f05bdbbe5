import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import { saveBusiness } from './business.ts';
import { describeOrder, placeOrder } from './orders.ts';

export function checkoutRoutes(implement: Implement, { db, catalogue, readCart, changeCart }: Context): void {
  implement('saveBusiness', (request) =>
    changeCart(request, (transaction, cart) => saveBusiness(transaction, catalogue, cart, request.body)),
  );

  implement('submitOrder', (request) =>
    changeCart(request, (transaction, cart) => placeOrder(transaction, catalogue, cart, request.body?.ShownCart)),
  );

  implement('getOrderStatus', async (request) => describeOrder(db, catalogue, await readCart(request)));
}
