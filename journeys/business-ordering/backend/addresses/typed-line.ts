import { UNIT_NAMES } from './keys.ts';
import { findZip, stateCodeOf } from './zips.ts';

/** What a visitor put in the street box, less the city, state and zip. */
export interface TypedLine {
  street: string;
  unit?: string;
}

// A unit's number has a digit or is one letter, which keeps "Post Office Road" whole.
const UNIT_NUMBER = String.raw`(?:[a-z]{0,2}-?\d[\w-]*|[a-z])\b`;
const UNIT = new RegExp(
  String.raw`(?:#|\b(?:${UNIT_NAMES.join('|')})\b\.? ?#?) ?${UNIT_NUMBER}|\b\d+(?:st|nd|rd|th) (?:floor|fl)\b`,
  'gi',
);
const HOUSE_AND_STREET = /^[^ ,]+[ ,]+[^ ,]+/;
const TRAILING_ZIP = /[ ,](\d{5})(?:-\d{4})?(?:[ ,]+(?:USA?|United States))?$/i;

/** A line that ends in another zip is some other place, and is left whole. */
export function splitTypedLine(text: string, zip: string): TypedLine {
  const line = text.trim().replace(/\s+/g, ' ');
  const head = HOUSE_AND_STREET.exec(line)?.[0] ?? line;
  const tail = line.slice(head.length);
  const typedZip = TRAILING_ZIP.exec(tail);
  if (typedZip && typedZip[1] !== zip) return { street: line };

  const rest = tail.slice(0, typedZip?.index);
  const units = [...rest.matchAll(UNIT)];
  const [beforeComma = ''] = rest.slice(0, units[0]?.index).split(',');
  const street = head + withoutPlace(beforeComma.trimEnd(), zip, typedZip !== null && !rest.includes(','));
  return { street, unit: units.map(([unit]) => unit).join(' ') || undefined };
}

/** A state with no city counts only before a zip, as "Ct" may be a court. */
function withoutPlace(text: string, zip: string, isBeforeZip: boolean): string {
  const place = findZip(zip);
  if (!place) return text;
  const city = text.toUpperCase().lastIndexOf(` ${place.city.toUpperCase()}`);
  const afterCity = text.slice(city + place.city.length + 1).trim();
  if (city >= 0 && (afterCity === '' || stateCodeOf(afterCity) === place.state)) return text.slice(0, city);
  const state = ` ${place.state}`;
  return isBeforeZip && text.toUpperCase().endsWith(state) ? text.slice(0, -state.length) : text;
}
