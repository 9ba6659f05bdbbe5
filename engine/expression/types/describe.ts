import type { Type } from './type.ts';

const WORDS: Record<Type['kind'], { one: string; many: string }> = {
  any: { one: 'any value', many: 'values' },
  null: { one: 'null', many: 'values' },
  boolean: { one: 'true or false', many: 'true or false values' },
  number: { one: 'a number', many: 'numbers' },
  text: { one: 'text', many: 'texts' },
  date: { one: 'a date', many: 'dates' },
  list: { one: 'a list', many: 'lists' },
  object: { one: 'an object', many: 'objects' },
};

/** Words that complete "This is …": "a number", "text", "a list of dates". */
export function describeType(type: Type): string {
  if (type.kind !== 'list' || type.item.kind === 'any' || type.item.kind === 'null') return WORDS[type.kind].one;
  return `a list of ${WORDS[type.item.kind].many}`;
}
