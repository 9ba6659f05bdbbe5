import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import type { CartDetails } from '../contract/cart.generated.ts';
import type { Cart } from './cart.ts';
import { toPlanDetails } from './plan-details.ts';
import { listProducts } from './products.ts';
import { quoteCart } from './quote.ts';
import { selectBundle, selectRouter } from './selections.ts';

export function cartRoutes(implement: Implement, { catalogue, readCart, changeCart }: Context): void {
  const details = (cart: Cart): CartDetails => ({
    planDetails: {
      ...toPlanDetails(quoteCart(cart, catalogue)),
      ...(cart.order && { svc_orderNo: cart.order.order_number }),
    },
  });

  implement('getProducts', async (request) => listProducts(await readCart(request)));

  implement('getCart', async (request) => details(await readCart(request)));

  implement('selectBundle', async (request, reply) => {
    const outcome = await changeCart(request, async (db, cart) => {
      const changed = await selectBundle(db, cart, request.body);
      return typeof changed === 'string' ? changed : details(changed);
    });
    if (typeof outcome !== 'string') return outcome;
    void reply.header('x-fail-reason', outcome);
    return 'Fail';
  });

  implement('updateCart', (request) => changeCart(request, (db, cart) => selectRouter(db, cart, request.body)));
}
