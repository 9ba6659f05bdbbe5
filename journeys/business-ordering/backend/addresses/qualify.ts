import { loadCart } from '../cart/cart.ts';
import { listProducts } from '../cart/products.ts';
import { openCart } from '../cart/sessions.ts';
import type { Session } from '../visits/sessions.ts';
import { yesNo } from '../contract/values.ts';
import type { Qualification, QualificationRequest } from '../contract/addresses.generated.ts';
import type { Catalogue } from '../data/catalogue.ts';
import type { Db } from '../database/tables.ts';
import type { Coverage } from './tables.ts';
import { locate } from './locate.ts';
import { isStateCode } from './states.ts';

export async function qualify(
  db: Db,
  catalogue: Catalogue,
  request: QualificationRequest,
  visitor: string,
  earlier: Session | undefined,
): Promise<Qualification> {
  const { listed, state, line } = await locate(db, request);
  const outOfFranchise = state !== undefined && isStateCode(state) && !catalogue.servedStates.includes(state);
  // The franchise limits wires, not radio.
  const wired = outOfFranchise ? undefined : listed;
  const has = (address: Coverage | undefined, service: keyof Coverage): boolean => address?.[service] === 1;

  const session = await openCart(db, visitor, earlier, { address_id: wired?.id ?? null, service_address: line });
  const cart = await loadCart(db, catalogue, session.cartId);

  return {
    sessionId: session.id,
    AddressIdPresent: yesNo(listed !== undefined),
    RedirectToNextPage: cart.offer.plans.length > 0,
    Qualified: has(listed, 'five_g'),
    QualifiedCBand: has(listed, 'c_band'),
    Qualified_4g: has(listed, 'lte'),
    IDEQualified: yesNo(has(wired, 'dedicated')),
    OOF: outOfFranchise,
    HasPendingOrder: yesNo(listed !== undefined && (await hasOrder(db, listed.id))),
    HasError: false,
    Retry: false,
    HasMultipleAddress: false,
    HasExistingService: 'N',
    LQPost: {
      FiOSDataStatus: yesNo(has(wired, 'fibre')),
      HSIStatus: yesNo(has(wired, 'hsi')),
      Address: line,
      S2SLBO: 'N',
    },
    DataInfo: listProducts(cart).DataInfo,
  };
}

async function hasOrder(db: Db, addressId: string): Promise<boolean> {
  const order = await db
    .selectFrom('carts')
    .innerJoin('orders', 'orders.cart_id', 'carts.id')
    .select('order_number')
    .where('address_id', '=', addressId)
    .limit(1)
    .executeTakeFirst();
  return order !== undefined;
}
