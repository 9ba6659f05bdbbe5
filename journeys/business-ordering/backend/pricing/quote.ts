import type { Contract, FlowType } from '../contract/cart.generated.ts';
import type { Group, Section } from '../data/product-groups.ts';
import { sum, type Instalments } from './money.ts';

export interface Charge {
  name: string;
  cents: number;
}

export interface MonthlyCharge extends Charge {
  section: Section;
  /** A service's own plan (for phone, its first line), an extra line, or the group of a product. */
  source: 'plan' | 'line' | Group;
  /** For a phone line, the name of its plan. */
  description: string;
  quantity: number;
  number?: string;
}

export interface OneTimeCharge extends Charge {
  type: 'equipment' | 'fee';
  /** For a product, its group. */
  source?: Group;
  waived: boolean;
  instalments: Instalments | null;
  /** A refundable deposit, which the credit check asks for and the catalogue does not. */
  deposit?: true;
}

export interface Saving extends Charge {
  detail: string;
}

/** A priced cart, in cents. Orders store it as JSON, so a change of shape needs a migration. */
export interface Quote {
  contract: Contract;
  flowType: FlowType;
  monthly: MonthlyCharge[];
  savings: Saving[];
  oneTime: OneTimeCharge[];
  taxes: Charge[];
}

export function plansIn({ monthly }: Pick<Quote, 'monthly'>): MonthlyCharge[] {
  return monthly.filter(({ source }) => source === 'plan');
}

export function titleOf(quote: Quote): string {
  return plansIn(quote)
    .map(({ name }) => name)
    .join(' + ');
}

export function bundleCents(quote: Quote): number {
  return sum(plansIn(quote)) - sum(quote.savings);
}

/** Before taxes. */
export function monthlyCents({ monthly, savings }: Quote): number {
  return sum(monthly) - sum(savings);
}
