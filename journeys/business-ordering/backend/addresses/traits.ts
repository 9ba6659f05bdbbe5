const WIRELESS = ['5g', 'c-band', 'lte'] as const;

/** What reaches an address. Its units, and unlisted neighbours, can be expected to have the same. */
const COVERAGE = [...WIRELESS, 'fibre', 'hsi', 'vdsl', 'dedicated', 'phone', 'bdv', 'tv', 'out-of-franchise'] as const;

/** All that can be true of an address. docs/addresses.md says what each means. */
export const TRAITS = [
  ...COVERAGE,
  'joint-offer',
  'fee-buyout',
  'winback',
  'voice-offline',
  'no-plans',
  'no-numbers',
  'existing-service',
  'pending-order',
  'slow-order-check',
  'unit-required',
  'ambiguous',
  'offline-only',
  'check-fails',
  'slow-check',
  'stuck-check',
] as const;

export type Trait = (typeof TRAITS)[number];

export function isWireless(trait: Trait): boolean {
  return WIRELESS.some((wireless) => wireless === trait);
}

export function isCoverage(trait: Trait): boolean {
  return COVERAGE.some((coverage) => coverage === trait);
}

export function writeTraits(traits: Trait[]): string {
  return TRAITS.filter((trait) => traits.includes(trait)).join(' ');
}

export function readTraits(row: { traits: string }): Trait[] {
  const names = row.traits.split(' ');
  return TRAITS.filter((trait) => names.includes(trait));
}

export function sharedCoverage(rows: { traits: string }[]): Trait[] {
  const lists = rows.map(readTraits);
  return COVERAGE.filter((trait) => lists.length > 0 && lists.every((traits) => traits.includes(trait)));
}
