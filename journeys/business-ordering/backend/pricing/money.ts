export interface Instalments {
  count: number;
  eachCents: number;
  lastCents: number;
}

export function sum(charges: { cents: number }[]): number {
  return charges.reduce((total, { cents }) => total + cents, 0);
}

/** Equal payments to the nearest cent, the last taking the remainder. */
export function spread(cents: number, count: number): Instalments {
  const nearest = Math.round(cents / count);
  // Rounding a tiny price up could leave the last payment below zero.
  const eachCents = nearest * (count - 1) > cents ? nearest - 1 : nearest;
  return { count, eachCents, lastCents: cents - eachCents * (count - 1) };
}

const USD = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

export function formatCents(cents: number): string {
  return USD.format(cents / 100);
}

/** Without ".00", for a figure inside a sentence. */
export function formatCentsBriefly(cents: number): string {
  return formatCents(cents).replace(/\.00$/, '');
}
