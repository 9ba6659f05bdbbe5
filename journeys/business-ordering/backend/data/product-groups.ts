export type Service = 'fibre' | 'hsi' | 'PHONE' | 'BDV' | 'BDVW' | 'tv';

/** Where a monthly charge is listed, and so how it is taxed. */
export type Section = 'internet' | 'phone' | 'tv' | 'other';

interface GroupRule {
  /** Whether the visitor picks one product, any number of them, or a quantity of each. */
  pick: 'one' | 'many' | 'count';
  /** The group is on sale while the cart holds one of these. */
  goesWith: readonly Service[];
  section: Section;
}

const INTERNET = ['fibre', 'hsi'] as const;
const VOICE = ['PHONE', 'BDV', 'BDVW'] as const;
const ANY = [...INTERNET, ...VOICE, 'tv'] as const;
const TV_PACKS = { pick: 'many', goesWith: ['tv'], section: 'tv' } as const;

/** The lists under the catalogue's `products`, in the order that a cart shows them. */
export const GROUPS = {
  routers: { pick: 'one', goesWith: [...INTERNET, 'tv'], section: 'other' },
  extenders: { pick: 'one', goesWith: INTERNET, section: 'other' },
  additionalRouters: { pick: 'one', goesWith: INTERNET, section: 'other' },
  ipAddresses: { pick: 'one', goesWith: INTERNET, section: 'other' },
  installations: { pick: 'one', goesWith: INTERNET, section: 'other' },
  securityAndStorage: { pick: 'many', goesWith: INTERNET, section: 'other' },
  support: { pick: 'many', goesWith: [...INTERNET, 'tv'], section: 'other' },
  faxLines: { pick: 'one', goesWith: VOICE, section: 'phone' },
  faxJacks: { pick: 'count', goesWith: VOICE, section: 'phone' },
  jacks: { pick: 'count', goesWith: VOICE, section: 'phone' },
  maintenance: { pick: 'one', goesWith: VOICE, section: 'phone' },
  phones: { pick: 'count', goesWith: ['BDV', 'BDVW'], section: 'phone' },
  listings: { pick: 'one', goesWith: VOICE, section: 'phone' },
  powerReserve: { pick: 'one', goesWith: VOICE, section: 'phone' },
  tvEquipment: { pick: 'count', goesWith: ['tv'], section: 'tv' },
  recording: { pick: 'one', goesWith: ['tv'], section: 'tv' },
  customPacks: TV_PACKS,
  internationalPacks: TV_PACKS,
  moviePacks: TV_PACKS,
  specialityPacks: TV_PACKS,
  sportsPacks: TV_PACKS,
  meetings: { pick: 'one', goesWith: [...INTERNET, 'BDV', 'BDVW'], section: 'other' },
  techTeam: { pick: 'one', goesWith: ANY, section: 'other' },
  webPresence: { pick: 'one', goesWith: ANY, section: 'other' },
} as const satisfies Record<string, GroupRule>;

export type Group = keyof typeof GROUPS;

export type GroupOf<Pick extends GroupRule['pick']> = {
  [Name in Group]: (typeof GROUPS)[Name]['pick'] extends Pick ? Name : never;
}[Group];

export const GROUP_NAMES = Object.keys(GROUPS) as Group[];

export function groupsOf<Pick extends GroupRule['pick']>(pick: Pick): GroupOf<Pick>[] {
  return GROUP_NAMES.filter((group): group is GroupOf<Pick> => GROUPS[group].pick === pick);
}

export function byGroup<Name extends Group, Value>(
  groups: Name[],
  valueOf: (group: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(groups.map((group) => [group, valueOf(group)])) as Record<Name, Value>;
}

export function isChannelPack(group: Group): boolean {
  return GROUPS[group] === TV_PACKS;
}
