import streetTypes from 'street-types';

// Keys spell abbreviations out, so that a word still being typed, such as "LA", is a prefix of its key, "LANE".

const DIRECTIONS = {
  N: 'NORTH',
  S: 'SOUTH',
  E: 'EAST',
  W: 'WEST',
  NE: 'NORTHEAST',
  NW: 'NORTHWEST',
  SE: 'SOUTHEAST',
  SW: 'SOUTHWEST',
};

// Where a plural shares its abbreviation, as PARKWAYS does PKWY, the singular comes first and stands for both.
const IN_FULL = new Map(streetTypes.toReversed().map(({ suffix, standardAbbr }) => [standardAbbr, suffix.trim()]));

const STREET_WORDS = new Map<string, string>([
  ...streetTypes.flatMap(({ suffix, abbrs, standardAbbr }) =>
    [suffix, ...abbrs].map((word) => [word.trim(), IN_FULL.get(standardAbbr) ?? suffix] as const),
  ),
  ...IN_FULL,
  ...Object.entries(DIRECTIONS),
  // ST stands for both, so the two must share a key.
  ['SAINT', 'STREET'],
]);
const FULL_STREET_WORDS = new Set(STREET_WORDS.values());

export const CARDINALS = 'ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN ELEVEN TWELVE'.split(' ');
const ORDINALS = `FIRST SECOND THIRD FOURTH FIFTH SIXTH SEVENTH EIGHTH NINTH TENTH ELEVENTH TWELFTH
  THIRTEENTH FOURTEENTH FIFTEENTH SIXTEENTH SEVENTEENTH EIGHTEENTH NINETEENTH TWENTIETH`.split(/\s+/);

// Numbers go the other way, into digits, which is how most of them are typed.
const NUMBER_WORDS = new Map([
  ...CARDINALS.map((word, index) => [word, `${index + 1}`] as const),
  ...ORDINALS.map((word, index) => [word, `${index + 1}${['ST', 'ND', 'RD'][index] ?? 'TH'}`] as const),
]);

const UNIT_ABBREVIATIONS = {
  APARTMENT: 'APT',
  BUILDING: 'BLDG',
  DEPARTMENT: 'DEPT',
  FLOOR: 'FL',
  OFFICE: 'OFC',
  ROOM: 'RM',
  SUITE: 'STE',
  UNIT: 'UNIT',
};
const UNIT_WORDS = new Map(Object.entries(UNIT_ABBREVIATIONS).map(([word, short]) => [short, word]));
export const UNIT_NAMES = [...UNIT_WORDS].flat();

function words(text: string): string[] {
  return text
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[\p{M}.'’]/gu, '')
    .split(/[\s,#-]+/)
    .filter(Boolean);
}

/** The words of a street or a street line, in upper case and in full. Equal words mean the same address. */
export function streetWords(text: string): string[] {
  return words(text).map((word) => STREET_WORDS.get(word) ?? NUMBER_WORDS.get(word) ?? word);
}

export function unitWords(text: string): string[] {
  return words(text).map((word) => UNIT_WORDS.get(word) ?? word);
}

/** What a search compares. Spaces go too, so different addresses, such as 1 23rd St and 12 3rd St, can share one. */
export function streetKey(text: string): string {
  return streetWords(text).join('');
}

export function unitKey(text: string): string {
  return unitWords(text).join('');
}

/** The keys that typed text may be the start of. Its last word may be unfinished, as "BL" is for BLVD. */
export function streetPrefixes(text: string): string[] {
  const typed = words(text);
  const last = typed.pop();
  if (last === undefined) return [];
  const meanings = [...STREET_WORDS]
    .filter(([short]) => short === last || (last.length > 1 && short.startsWith(last)))
    .map(([, full]) => full)
    .filter((full) => !full.startsWith(last));
  // By themselves, a letter or two would bring up every house number that they could be the start of.
  const mayBeNumber = typed.length > 0 || last.length > 2;
  const numbers = [...NUMBER_WORDS]
    .filter(([word]) => mayBeNumber && word.startsWith(last))
    .map(([, digits]) => digits);
  const start = streetKey(typed.join(' '));
  return [...new Set([last, ...meanings, ...numbers])].map((ending) => start + ending);
}

export function unitMatches(unit: string, text: string): boolean {
  const key = unitKey(unit);
  return key.includes(unitKey(text)) || key.includes(words(text).join(''));
}

/** Whether `typed` is `listed` with nothing left out but directions and words such as "Street". */
export function isShortFor(typed: string, listed: string): boolean {
  const remaining = streetWords(typed);
  for (const word of streetWords(listed)) {
    if (word === remaining[0]) remaining.shift();
    else if (!FULL_STREET_WORDS.has(word)) return false;
  }
  return remaining.length === 0;
}

/** The postal abbreviation that a unit's name starts with, such as STE, or empty. */
export function unitType(unit: string): string {
  const [first] = unitWords(unit);
  return Object.entries(UNIT_ABBREVIATIONS).find(([word]) => word === first)?.[1] ?? '';
}

export function quoteKey(number: string): string {
  return number.toUpperCase().replace(/[\s-]/g, '');
}
