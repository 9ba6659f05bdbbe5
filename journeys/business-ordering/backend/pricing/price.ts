import { chosen, planOf, servicesOf, tvPlanOf, voiceServiceOf } from '../cart/holdings.ts';
import { flowTypeOf } from '../cart/mix.ts';
import { allNumbers, type Basket } from '../cart/selections.ts';
import type { Plan, Product } from '../data/catalogue.ts';
import { GROUP_NAMES, GROUPS, type Group } from '../data/product-groups.ts';
import { spread, sum } from './money.ts';
import { plansIn, type Charge, type MonthlyCharge, type OneTimeCharge, type Quote, type Saving } from './quote.ts';

const FEE_GROUPS: Group[] = ['installations', 'jacks', 'faxJacks'];

/** Prices a settled basket. It reads nothing else: no clock, no database, nothing that a browser sent. */
export function price(basket: Basket): Quote {
  const plans = [...internetCharges(basket), ...lineCharges(basket), ...tvCharges(basket)];
  const products = productCharges(basket);
  const monthly = [...plans, ...products.monthly];
  const activation = { ...basket.catalogue.activation, type: 'fee', instalments: null } as const;
  return {
    contract: basket.selections.contract,
    flowType: flowTypeOf(basket.selections),
    monthly,
    savings: savingsOn(basket, sum(plansIn({ monthly }))),
    oneTime: plans.length > 0 ? [...products.oneTime, { ...activation, waived: activation.cents === 0 }] : [],
    taxes: taxesOn(basket, monthly),
  };
}

export function listCents({ monthlyCents, oneTimeCents }: Product): number {
  return monthlyCents ?? oneTimeCents ?? 0;
}

/** What one costs under the basket's term and internet plan. */
export function unitCents({ selections: { planId, contract } }: Basket, product: Product): number {
  const free = product.includedWith?.some((id) => id === planId) || product.waivedOn?.includes(contract);
  return free ? 0 : listCents(product);
}

export function jointOfferCents({ catalogue: { jointOffer }, site }: Basket, plan: Plan): number {
  if (!site.jointOffer || plan.service !== 'fibre') return 0;
  return plan.gigabit ? jointOffer.gigabitCentsOff : jointOffer.centsOff;
}

function internetCharges(basket: Basket): MonthlyCharge[] {
  const plan = planOf(basket);
  return plan ? [planCharge(basket, 'internet', plan)] : [];
}

function tvCharges(basket: Basket): MonthlyCharge[] {
  const plan = tvPlanOf(basket);
  return plan ? [planCharge(basket, 'tv', plan)] : [];
}

function planCharge(
  { selections }: Basket,
  section: MonthlyCharge['section'],
  { name, monthlyCents }: Pick<Plan, 'name' | 'monthlyCents'>,
): MonthlyCharge {
  return { section, source: 'plan', name, description: '', quantity: 1, cents: monthlyCents[selections.contract] };
}

function lineCharges(basket: Basket): MonthlyCharge[] {
  const service = voiceServiceOf(basket);
  if (!service || !basket.selections.voice) return [];
  const { linePlans } = basket.catalogue.voice;
  return basket.selections.voice.lines.map(({ number, planId }, index) => {
    const { name, cents } = linePlans.find(({ id }) => id === planId) ?? linePlans[0];
    const line = { ...planCharge(basket, 'phone', service), description: name, number: number ?? '' };
    return index === 0 ? line : { ...line, source: 'line', name, cents };
  });
}

function productCharges(basket: Basket): Pick<Quote, 'monthly' | 'oneTime'> {
  const monthly: MonthlyCharge[] = [];
  const oneTime: OneTimeCharge[] = [];
  for (const group of GROUP_NAMES) {
    for (const { product, quantity } of chosen(basket, group)) {
      if (product.none) continue;
      const cents = unitCents(basket, product) * quantity;
      const name = `${product.billedAs ?? product.name}${quantity > 1 ? ` × ${quantity}` : ''}`;
      if (product.monthlyCents === undefined) {
        const type = FEE_GROUPS.includes(group) ? 'fee' : 'equipment';
        const instalments = product.instalments && cents > 0 ? spread(cents, product.instalments) : null;
        oneTime.push({ name, cents, type, source: group, waived: cents === 0, instalments });
      } else {
        const { section } = GROUPS[group];
        const fax = group === 'faxLines' && { number: basket.selections.voice?.faxNumber ?? '' };
        monthly.push({ section, source: group, name, description: product.description ?? '', quantity, cents, ...fax });
      }
    }
  }
  return { monthly, oneTime };
}

/** Savings come off the plans, and never exceed them. */
function savingsOn(basket: Basket, planCents: number): Saving[] {
  const { jointOffer, bundles } = basket.catalogue;
  const plan = planOf(basket);
  const joint = plan ? jointOfferCents(basket, plan) : 0;
  const held = servicesOf(basket).map((service) => (service === 'BDVW' ? 'BDV' : service));
  const discounts = bundles
    .filter(({ services }) => services.length === held.length && held.every((service) => services.includes(service)))
    .map(({ name, detail, centsOff }) => ({
      name,
      detail,
      cents: Math.min(centsOff[basket.selections.contract], planCents - joint),
    }));
  return [...discounts, { name: jointOffer.name, detail: jointOffer.detail, cents: joint }].filter(
    ({ cents }) => cents > 0,
  );
}

/** Each tax is on the charges before savings, and is rounded once. */
function taxesOn({ catalogue, selections }: Basket, monthly: MonthlyCharge[]): Charge[] {
  const lineCount = allNumbers(selections).length;
  return catalogue.taxes.flatMap(({ name, on, basisPoints = 0, centsPerLine = 0 }) => {
    const taxed = monthly.filter(({ section }) => on.includes(section));
    if (taxed.length === 0) return [];
    return [{ name, cents: Math.round((sum(taxed) * basisPoints) / 10_000) + centsPerLine * lineCount }];
  });
}
