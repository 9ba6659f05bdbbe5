import type { JSONPath } from 'jsonc-parser';
import type { Contract } from '../contract/cart.generated.ts';
import type { Catalogue, Plan } from './catalogue-types.ts';
import { unless, type Fault } from './faults.ts';
import type { Service } from './product-groups.ts';

const TERMS: Contract[] = ['TwoYears', 'MonthToMonth'];

/** Finds discounts that are larger than the lowest price that they can come off. */
export function checkDiscounts(catalogue: Catalogue): Fault[] {
  const faults = [...checkPlanDiscounts(catalogue), ...checkPlanPrices(catalogue)];
  // What a bundle has left to discount depends on the others being sound.
  return faults.length > 0 ? faults : checkBundles(catalogue);
}

function atMost(path: JSONPath, centsOff: number, cents: number, what: string): Fault[] {
  const message = `This takes ${centsOff} cents off, but ${what} can cost as little as ${cents}. Both are in cents.`;
  return unless(centsOff <= cents, path, message);
}

const lowestPrice = (plans: Plan[]): number =>
  Math.min(...plans.flatMap(({ monthlyCents }) => Object.values(monthlyCents)));

function checkPlanDiscounts({ plans, autoPay, jointOffer }: Catalogue): Fault[] {
  const fiber = (isGigabit: boolean) =>
    lowestPrice(plans.filter(({ service, gigabit = false }) => service === 'fibre' && gigabit === isGigabit));
  return [
    ...atMost(['autoPay', 'centsOff'], autoPay.centsOff, lowestPrice(plans), 'an internet plan'),
    ...atMost(['jointOffer', 'centsOff'], jointOffer.centsOff, fiber(false), 'a fiber plan'),
    ...atMost(['jointOffer', 'gigabitCentsOff'], jointOffer.gigabitCentsOff, fiber(true), 'a gigabit plan'),
  ];
}

function centsOffPlan({ autoPay, jointOffer }: Catalogue, { service, gigabit }: Plan): number {
  const offer = gigabit ? jointOffer.gigabitCentsOff : jointOffer.centsOff;
  return autoPay.centsOff + (service === 'fibre' ? offer : 0);
}

function checkPlanPrices(catalogue: Catalogue): Fault[] {
  return catalogue.plans.flatMap((plan, index) => {
    const off = centsOffPlan(catalogue, plan);
    return unless(
      lowestPrice([plan]) >= off,
      ['plans', index, 'monthlyCents'],
      `"jointOffer" and "autoPay" take ${off} cents off, which is more than this price. Prices are in cents.`,
    );
  });
}

/** Infinite for a service that is not sold. A bundle with BDV covers BDVW too. */
function leastPaidFor(catalogue: Catalogue, service: Service, term: Contract): number {
  const { plans, voice, tv } = catalogue;
  const others = [
    ...voice.kinds.filter(({ kind }) => (kind === 'BDVW' ? 'BDV' : kind) === service),
    ...(service === 'tv' ? tv.plans : []),
  ];
  return Math.min(
    ...plans
      .filter((plan) => plan.service === service)
      .map((plan) => plan.monthlyCents[term] - centsOffPlan(catalogue, plan)),
    ...others.map(({ monthlyCents }) => monthlyCents[term]),
  );
}

function checkBundles(catalogue: Catalogue): Fault[] {
  return catalogue.bundles.flatMap(({ services, centsOff }, index) =>
    TERMS.flatMap((term) => {
      const cents = services.reduce((total, service) => total + leastPaidFor(catalogue, service, term), 0);
      return atMost(
        ['bundles', index, 'centsOff', term],
        centsOff[term],
        cents,
        'after other discounts these services',
      );
    }),
  );
}
