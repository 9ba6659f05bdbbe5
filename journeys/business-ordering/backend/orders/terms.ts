import type { Cart } from '../cart/cart.ts';
import { servicesOf } from '../cart/holdings.ts';
import { withFigures } from '../cart/wire/notes.ts';
import type { StepReply, TermsRequest } from '../contract/checkout.generated.ts';
import type { Db } from '../database/tables.ts';
import { failure, SUCCESS } from './outcomes.ts';
import { cartRevision, recordSteps } from './steps.ts';

export function termsOf(cart: Cart): string[] {
  const services = servicesOf(cart);
  const isVdsl = cart.site.speedType?.includes('VDSL') ?? false;
  const texts = cart.catalogue.terms
    .filter(({ contract }) => contract === undefined || contract === cart.selections.contract)
    .filter(({ soldWith }) => soldWith?.some((service) => services.includes(service)) ?? true)
    .filter(({ notOnVdsl }) => !(notOnVdsl && isVdsl))
    .map(({ text }) => text);
  return withFigures(cart.catalogue, texts);
}

export async function acceptTerms(db: Db, cart: Cart, { tosCheck, revision }: TermsRequest): Promise<StepReply> {
  if (cart.order) return failure('ORDER_PLACED');
  const current = cartRevision(cart);
  if (tosCheck && (revision ?? current) !== current) return failure('CART_CHANGED');
  await recordSteps(db, cart.id, { terms_revision: tosCheck ? current : null });
  return SUCCESS;
}
