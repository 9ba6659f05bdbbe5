import type { BackendTools } from 'journey-engine/server';
import type { Cart } from '../cart/cart.ts';
import type { StepReply } from '../contract/checkout.generated.ts';
import type { Db } from '../database/tables.ts';
import { failure, SUCCESS } from '../orders/outcomes.ts';
import { recordSteps, type Steps } from '../orders/steps.ts';

export function asksSiteHealth({ flags }: BackendTools['config']): boolean {
  return typeof flags === 'object' && flags !== null && 'siteHealth' in flags && flags.siteHealth === true;
}

/** The ids of the statements that apply, or null until the visitor has answered. */
export function siteHealthOf({ site_health }: Steps): string[] | null {
  return site_health === null ? null : (JSON.parse(site_health) as string[]);
}

export async function saveSiteHealth(db: Db, cart: Cart, applies: string[]): Promise<StepReply> {
  if (cart.order) return failure('ORDER_PLACED');
  const known = cart.catalogue.installation.siteHealth.map(({ id }) => id);
  if (applies.some((id) => !known.includes(id))) {
    return failure('INVALID_DETAILS', 'The questions about your premises have changed. Answer them again.');
  }
  await recordSteps(db, cart.id, { site_health: JSON.stringify(known.filter((id) => applies.includes(id))) });
  return SUCCESS;
}
