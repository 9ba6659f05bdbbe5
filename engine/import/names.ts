import { isForbiddenName } from '../expression/json.ts';

const IDENTIFIER = /^[A-Za-z_]\w*$/;

/** `First name` and `first-name` are both `firstName`. `fallback` leads a name that has no letter to start with. */
function identifierFor(name: string, fallback: string): string {
  if (IDENTIFIER.test(name)) return isForbiddenName(name) ? `${fallback}_${name}` : name;
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}|['’]/gu, '')
      .replaceAll('ß', 'ss')
      .match(/[A-Za-z\d]+/g) ?? [];
  const [first = '', ...rest] = /^[A-Za-z]/.test(words[0] ?? '') ? words : [fallback, ...words];
  const start = first === first.toUpperCase() ? first.toLowerCase() : first.charAt(0).toLowerCase() + first.slice(1);
  const joined = rest.slice(0, 7).reduce((all, word) => {
    const gap = /\d$/.test(all) && /^\d/.test(word) ? '_' : '';
    return all + gap + word.charAt(0).toUpperCase() + word.slice(1);
  }, start);
  return identifierFor(joined, fallback);
}

/** Hands out identifiers that differ by more than case, since some become the names of files. */
export class Names {
  private readonly taken = new Set<string>();
  private readonly wanted: ReadonlySet<string>;

  /** A name in `wanted` that is an identifier already is kept for its owner. */
  constructor(wanted: readonly string[] = []) {
    this.wanted = new Set(wanted);
  }

  claim(name: string, fallback: string): string {
    const base = identifierFor(name, fallback).slice(0, 100);
    for (let count = 1; ; count++) {
      const id = count === 1 ? base : `${base}${/\d$/.test(base) ? '_' : ''}${count}`;
      if (this.taken.has(id.toLowerCase()) || (id !== name && this.wanted.has(id))) continue;
      this.taken.add(id.toLowerCase());
      return id;
    }
  }
}

/** `deliveryAddress` and `delivery_address` are both "Delivery address". */
export function inWords(name: string): string {
  const words =
    name
      .replace(/(\p{Ll}|\d)(\p{Lu})(?=\p{Ll})/gu, (_, end: string, start: string) => `${end} ${start.toLowerCase()}`)
      .replace(/[-_]+/g, ' ')
      .trim() || name;
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A message that names its question, whether that is a noun or a sentence. */
export function complaintAbout(label: string, complaint: string): string {
  const subject = label.trim().replace(/\s*:$/, '');
  if (!/[?.!]$/.test(subject)) return `${subject}: ${complaint}`;
  return `${subject} ${complaint.charAt(0).toUpperCase()}${complaint.slice(1)}`;
}
