import { isSame, type Json } from '../expression/json.ts';
import { binary, bracketed, constant, dot, NOTHING, RANKS, type Term } from './terms.ts';

export const ALWAYS = constant(true);
export const NEVER = constant(false);

const domainOf = ({ options = [], nullable }: Term): Json[] => [...options, ...(nullable ? [null] : [])];
const has = (values: readonly Json[], value: Json): boolean => values.some((each) => isSame(each, value));

export const isChoice = ({ options, kind }: Term): boolean => options !== undefined && kind !== 'list';

export function equals(left: Term, right: Term): Term {
  return { ...binary(left, '==', right, 'boolean'), opposite: binary(left, '!=', right, 'boolean') };
}

export function not(term: Term): Term {
  if (term.value !== undefined) return constant(term.value !== true);
  if (term.among) return among(term.among.of, (value) => !has(term.among?.values ?? [], value));
  const negated = {
    code: `!${bracketed(term, RANKS['!'])}`,
    rank: RANKS['!'],
    kind: 'boolean' as const,
    nullable: false,
  };
  return { ...(term.opposite ?? negated), opposite: term };
}

/** Whether a choice has one of the values that pass, `null` among them, said as briefly as it can be. */
export function among(of: Term, passes: (value: Json) => boolean): Term {
  const values = domainOf(of).filter(passes);
  const others = domainOf(of).filter((value) => !has(values, value));
  if (values.length === 0 || others.length === 0) return constant(values.length > 0);
  const isOneOf = (list: Json[]): Term => {
    const [only = null] = list;
    if (list.length > 1) return dot(constant(list), `includes(${of.code})`, 'boolean');
    if (of.kind !== 'boolean' || of.nullable) return equals(of, constant(only));
    const plain = { ...of, options: undefined, among: undefined };
    return only === true ? plain : not(plain);
  };
  const isOnlyNull = (list: Json[]): boolean => isSame(list, [null]);
  const isNegated = isOnlyNull(others) ? values.length > 1 : has(values, null) && !isOnlyNull(values);
  return { ...(isNegated ? not(isOneOf(others)) : isOneOf(values)), among: { of, values } };
}

function joined(operator: '&&' | '||', terms: readonly Term[]): Term {
  const decisive = operator === '||';
  const parts: Term[] = [];
  for (const term of terms.flatMap((each) => (each.rank === RANKS[operator] ? (each.parts ?? each) : each))) {
    const twin = parts.findIndex((part) => term.among && part.among?.of.code === term.among.of.code);
    const [one, other] = [parts[twin]?.among, term.among];
    if (one && other) {
      const lists = [one.values, other.values];
      parts[twin] = among(one.of, (value) => lists[decisive ? 'some' : 'every']((list) => has(list, value)));
    } else if (parts.some(({ code }) => code === not(term).code)) parts.push(constant(decisive));
    else if (!parts.some(({ code }) => code === term.code)) parts.push(term);
  }
  if (parts.some(({ value }) => value === decisive)) return constant(decisive);
  const open = parts.filter(({ value }) => value === undefined);
  if (open.length < 2) return open[0] ?? constant(!decisive);
  const code = open.map((part) => bracketed(part, RANKS['=='])).join(` ${operator} `);
  return { code, rank: RANKS[operator], kind: 'boolean', nullable: false, parts: open };
}

export const all = (...terms: Term[]): Term => joined('&&', terms);
export const any = (...terms: Term[]): Term => joined('||', terms);

export function isAnswered(term: Term): Term {
  if (term.kind === 'group') return any(...(term.parts ?? []).map(isAnswered));
  if (term.kind === 'list') {
    const length = dot(term, 'length', 'number');
    return {
      ...binary(length, '>', constant(0), 'boolean'),
      opposite: term.nullable ? undefined : equals(length, constant(0)),
    };
  }
  if (isChoice(term)) return among(term, (value) => value !== null);
  return term.nullable ? not(equals(term, NOTHING)) : ALWAYS;
}

export const includes = (list: Term, item: Term): Term => dot(list, `includes(${item.code})`, 'boolean');

/** For a `when`, which is left out if it always holds. */
export const whenOf = (term: Term): string | undefined => (term.value === true ? undefined : term.code);
