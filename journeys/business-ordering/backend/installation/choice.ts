import type { Cart } from '../cart/cart.ts';
import { editCart } from '../cart/change.ts';
import { pickOne } from '../cart/changes/picks.ts';
import { chosen, onSale } from '../cart/holdings.ts';
import type { Basket } from '../cart/selections.ts';
import type { DueDates, GenerateReply, GenerateRequest, InstallType } from '../contract/checkout.generated.ts';
import { dollars } from '../contract/values.ts';
import type { Product } from '../data/catalogue.ts';
import type { Db } from '../database/tables.ts';
import { failure, SUCCESS } from '../orders/outcomes.ts';
import { cartRevision, readSteps, recordSteps } from '../orders/steps.ts';
import { unitCents } from '../pricing/price.ts';

const kindOf = (product: Product | undefined): InstallType => (product?.selfInstall ? 'SELF' : 'TECH');

/** A cart without internet holds no installation product, and gets a technician. */
export function installTypeOf(basket: Basket): InstallType {
  return kindOf(chosen(basket, 'installations')[0]?.product);
}

/** The one in the cart if it is of that kind, or else the first on sale. */
function productFor(basket: Basket, kind: InstallType): Product | undefined {
  const held = chosen(basket, 'installations').map(({ product }) => product);
  return [...held, ...onSale(basket, 'installations')].find((product) => kindOf(product) === kind);
}

/** Both ways to install, or none where there is no choice. */
export function installOptions(cart: Cart): DueDates['techOptionFields'] {
  const options = (['TECH', 'SELF'] as const).flatMap((type) => {
    const product = productFor(cart, type);
    if (!product) return [];
    const { name, description = '' } = product;
    return [{ type, name, description, price: dollars(unitCents(cart, product)) }];
  });
  return options.length === 2 && !cart.origin.quoteNumber ? options : [];
}

export async function chooseInstallation(db: Db, cart: Cart, now: Date, form: GenerateRequest): Promise<GenerateReply> {
  const revision = cartRevision(cart);
  if (cart.order) return { ...failure('ORDER_PLACED'), revision };
  if (form.isSelfInstall === form.isTechInstall) {
    return { ...failure('INVALID_DETAILS', 'Choose either self-installation or a technician.'), revision };
  }
  const kind = form.isSelfInstall ? 'SELF' : 'TECH';
  if (kind === installTypeOf(cart)) return { ...SUCCESS, revision };

  const product = productFor(cart, kind);
  const outcome = product && (await editCart(db, cart, now, (draft) => pickOne(draft, 'installations', product.id)));
  if (!outcome || outcome.refusal) {
    return { ...failure('NOT_AVAILABLE', 'That kind of installation is not available for this order.'), revision };
  }

  await db.deleteFrom('reservations').where('cart_id', '=', cart.id).execute();
  // The terms come before this choice and do not depend on it.
  const changed = cartRevision(outcome.cart);
  const steps = await readSteps(db, cart.id);
  if (steps.terms_revision === revision) await recordSteps(db, cart.id, { terms_revision: changed });
  return { ...SUCCESS, revision: changed };
}
