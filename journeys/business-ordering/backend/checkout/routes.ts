import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import { saveBusiness } from './business.ts';
import { describeOrder, placeOrder } from './orders.ts';

export function checkoutRoutes(implement: Implement, { catalogue, now, readCart, changeCart }: Context): void {
  implement('saveBusiness', (request) =>
    changeCart(request, (transaction, cart) => saveBusiness(transaction, catalogue, cart, request.body)),
  );

  implement('submitOrder', (request) =>
    changeCart(request, (transaction, cart) => placeOrder(transaction, cart, request.body?.ShownCart, now())),
  );

  implement('getOrderStatus', async (request) => describeOrder(await readCart(request)));
}
