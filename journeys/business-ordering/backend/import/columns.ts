import { TRAITS, type Trait } from '../addresses/traits.ts';

/** The other headings that each column is known by. */
const ALIASES = {
  zip: ['zip code', 'zip5', 'postal code', 'postcode'],
  street: ['street name', 'address', 'street address', 'address 1', 'address line 1'],
  number: ['house number', 'street number', 'house no'],
  unit: ['suite', 'address 2', 'address line 2'],
  city: ['town'],
  state: [],
  latitude: ['lat'],
  longitude: ['lon', 'lng', 'long'],
  'max-mbps': ['max speed'],
  quotes: ['quote', 'quote numbers'],
  'wireless-numbers': ['wireless number'],
  'pending-wireless-numbers': ['pending wireless number'],
  fibre: ['fiber', 'fios'],
  hsi: ['dsl'],
  lte: ['4g'],
  bdv: ['digital voice'],
} satisfies Record<string, string[]>;

export type Column = keyof typeof ALIASES | Trait;

function plain(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

const BY_HEADING = new Map<string, Column>([
  ...TRAITS.map((trait) => [plain(trait), trait] as const),
  ...Object.entries(ALIASES).flatMap(([column, aliases]) =>
    [column, ...aliases].map((heading) => [plain(heading), column as Column] as const),
  ),
]);

/** Case, spaces and punctuation do not count. */
export function columnOf(heading: string): Column | undefined {
  return BY_HEADING.get(plain(heading));
}

export function isHeader(cells: string[]): boolean {
  const columns = cells.map(columnOf);
  return columns.includes('zip') && columns.includes('street');
}

/** What makes a header unusable, if anything. */
export function headerFault(headings: string[]): string | undefined {
  const columns = headings.map(columnOf);
  const twice = columns.find((column, index) => column && columns.indexOf(column) < index);
  if (twice) {
    const names = headings.filter((heading) => columnOf(heading) === twice).map((heading) => JSON.stringify(heading));
    return `${names.join(' and ')} both mean the ${twice} column. Remove or rename one.`;
  }
  if (TRAITS.some((trait) => columns.includes(trait))) return undefined;
  return 'No column says what the addresses can get. Add at least one, such as fiber, hsi, 5g or lte.';
}
