import type { Plan, Product, TvPlan, VoiceService } from '../data/catalogue.ts';
import { GROUPS, type Group, type Service } from '../data/product-groups.ts';
import type { Basket } from './selections.ts';
import { plansAt } from './site.ts';

export interface Held {
  product: Product;
  quantity: number;
}

export function planOf({ catalogue, site, selections }: Basket): Plan | undefined {
  return plansAt(catalogue, site).find(({ id }) => id === selections.planId);
}

export function voiceServiceOf({ catalogue, selections }: Basket): VoiceService | undefined {
  return catalogue.voice.kinds.find(({ kind }) => kind === selections.voice?.kind);
}

export function tvPlanOf({ catalogue, selections }: Basket): TvPlan | undefined {
  return catalogue.tv.plans.find(({ id }) => id === selections.tv?.planId);
}

export function servicesOf(basket: Basket): Service[] {
  const { voice, tv } = basket.selections;
  return [planOf(basket)?.service, voice?.kind, tv ? ('tv' as const) : undefined].filter((service) => !!service);
}

/** Until a viewing option is chosen, only the plans that every option allows. */
export function tvPlansOnSale({ catalogue, selections }: Basket): TvPlan[] {
  if (!selections.tv) return [];
  const views = selections.tv.view === null ? catalogue.tv.views.map(({ id }) => id) : [selections.tv.view];
  return catalogue.tv.plans.filter((plan) => views.every((view) => plan.views.includes(view)));
}

export function onSale(basket: Basket, group: Group): Product[] {
  if (group === 'faxJacks' && !holds(basket, 'faxLines')) return [];
  if (group === 'customPacks' && !tvPlanOf(basket)?.customPacks) return [];
  const services = servicesOf(basket);
  return basket.catalogue.products[group].filter(({ soldWith }) =>
    (soldWith ?? GROUPS[group].goesWith).some((service) => services.includes(service)),
  );
}

/** What the visitor picked from a group, in catalogue order, or else its default. */
export function chosen(basket: Basket, group: Group): Held[] {
  const products = onSale(basket, group);
  const picked = products.flatMap((product) => {
    const pick = basket.selections.picks.find((candidate) => candidate.group === group && candidate.id === product.id);
    return pick ? [{ product, quantity: pick.quantity }] : [];
  });
  if (picked.length > 0) return picked;
  return products.filter((product) => product.default).map((product) => ({ product, quantity: 1 }));
}

export function chosenId(basket: Basket, group: Group): string | null {
  return chosen(basket, group)[0]?.product.id ?? null;
}

/** Whether something is chosen, other than going without. */
export function holds(basket: Basket, group: Group): boolean {
  return chosen(basket, group).some(({ product }) => !product.none);
}

export function hasCordlessBase(basket: Basket): boolean {
  return chosen(basket, 'phones').some(({ product }) => product.handsetRole === 'base');
}
