import { isList, isObject, type Json } from '../expression/json.ts';
import { asData } from './escape.ts';

export type Kind = 'text' | 'number' | 'boolean' | 'date' | 'list' | 'group' | 'mixed' | 'nothing';

/** An expression of the journey, with what is known of its value. */
export interface Term {
  code: string;
  /** How tightly it binds, for brackets. */
  rank: number;
  kind: Kind;
  nullable: boolean;
  /** Present for a constant. */
  value?: Json;
  /** All that it can be, apart from `null`; of a list, all that it can hold. */
  options?: readonly Json[];
  /** Of a condition that tests one choice: the choice, and the values that pass. */
  among?: { of: Term; values: readonly Json[] };
  /** Of a condition: a plainer way to say "not" of it. */
  opposite?: Term;
  /** The members of a group, or the operands of an `&&` or an `||`. */
  parts?: readonly Term[];
  /** A text that never reads as a number. */
  isWords?: boolean;
}

/** Thrown for an expression that a journey cannot say. Its message is a sentence for the list of what was left out. */
export class Unsayable extends Error {}

export const RANKS = {
  '?': 1,
  '??': 2,
  '||': 3,
  '&&': 4,
  '==': 5,
  '!=': 5,
  '<': 6,
  '<=': 6,
  '>': 6,
  '>=': 6,
  '+': 7,
  '-': 7,
  '*': 8,
  '/': 8,
  '%': 8,
  '!': 9,
  atom: 10,
};

export function kindOf(value: Json): Kind {
  if (value === null) return 'nothing';
  if (typeof value === 'object') return isList(value) ? 'list' : 'mixed';
  return typeof value === 'string' ? 'text' : typeof value === 'number' ? 'number' : 'boolean';
}

export function kindOfAll(values: readonly Json[]): Kind {
  const [kind = 'nothing', other] = new Set(values.map(kindOf));
  return other ? 'mixed' : kind;
}

function written(value: Json): string {
  if (isList(value)) return `[${value.map(written).join(', ')}]`;
  if (isObject(value))
    return `{ ${Object.entries(value)
      .map(([key, each]) => `${written(key)}: ${written(each)}`)
      .join(', ')} }`;
  if (typeof value !== 'string') return String(value);
  return `'${JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}

export function constant(value: Json): Term {
  const options = isList(value) ? value : value === null ? [] : [value];
  const rank = typeof value === 'number' && value < 0 ? RANKS['!'] : RANKS.atom;
  return { code: written(value), rank, kind: kindOf(value), nullable: value === null, value, options };
}

export const NOTHING = constant(null);

export function atom(code: string, kind: Kind, more: Partial<Term> = {}): Term {
  return { code, rank: RANKS.atom, kind, nullable: true, ...more };
}

export const bracketed = ({ code, rank }: Term, least: number): string => (rank < least ? `(${code})` : code);

export function binary(
  left: Term,
  operator: Exclude<keyof typeof RANKS, 'atom' | '!' | '?' | '??'>,
  right: Term,
  kind: Kind,
): Term {
  const rank = RANKS[operator];
  const code = `${bracketed(left, kind === 'boolean' ? RANKS['+'] : rank)} ${operator} ${bracketed(right, kind === 'boolean' ? RANKS['+'] : rank + 1)}`;
  return { code, rank, kind, nullable: kind === 'number' && (left.nullable || right.nullable) };
}

export function call(name: string, args: readonly Term[], kind: Kind): Term {
  const nullable = args.some((each) => each.nullable);
  return atom(`${name}(${args.map(({ code }) => code).join(', ')})`, kind, { nullable });
}

/** `rest` is what follows the dot, such as `length` or `includes(1)`. */
export function dot(of: Term, rest: string, kind: Kind): Term {
  return atom(`${bracketed(of, RANKS.atom)}.${rest}`, kind, { nullable: kind !== 'boolean' && of.nullable });
}

export function orElse(term: Term, fallback: Term): Term {
  if (!term.nullable || fallback.kind === 'nothing') return term;
  if (term.kind === 'nothing') return fallback;
  const code = `${bracketed(term, RANKS['!'])} ?? ${bracketed(fallback, RANKS['!'])}`;
  return { code, rank: RANKS['??'], kind: term.kind, nullable: fallback.nullable };
}

export function choose(test: Term, yes: Term, no: Term): Term {
  if (test.value !== undefined) return test.value === true ? yes : no;
  const options = yes.options && no.options && [...new Set([...yes.options, ...no.options])];
  return {
    code: `${bracketed(test, RANKS['||'])} ? ${bracketed(yes, RANKS['||'])} : ${no.code}`,
    rank: RANKS['?'],
    kind: yes.kind === 'nothing' ? no.kind : yes.kind,
    nullable: yes.nullable || no.nullable,
    options,
  };
}

/** For a key that takes data or a template. */
export const templateOf = ({ code, value }: Term): Json => (value === undefined ? `{{${code}}}` : asData(value));
