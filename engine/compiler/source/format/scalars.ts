import type { Schema } from '../../../../schemas/index.ts';
import { isForbiddenName, type Json } from '../../../expression/json.ts';
import { suggest } from '../../../expression/suggest.ts';
import { reservedName } from '../json/parse.ts';
import { listed, quoted } from './wording.ts';

export interface Fault {
  rule: string;
  message: string;
}

const invalid = (message: string): Fault => ({ rule: 'invalid-value', message });

/** What is wrong with a text, number or boolean of the right kind. `subject` begins the sentence. */
export function scalarFault(value: Json, schema: Schema, subject: () => string): Fault | undefined {
  if ('const' in schema && value !== schema.const) {
    return invalid(`${subject()} can only be ${quoted(schema.const)}, not ${quoted(value)}.`);
  }
  if (schema.enum && !schema.enum.includes(value)) {
    const near = typeof value === 'string' ? suggest(value, schema.enum.map(String)) : '';
    return invalid(`${subject()} cannot be ${quoted(value)}.${near || ` Use ${listed(schema.enum.map(quoted))}.`}`);
  }
  if (typeof value === 'string') return textFault(value, schema, subject);
  if (typeof value !== 'number') return undefined;
  const { type, minimum = -Infinity, maximum = Infinity } = schema;
  if (type === 'integer' && !Number.isInteger(value))
    return invalid(`${subject()} must be a whole number, not ${value}.`);
  if (value < minimum) return invalid(`${subject()} must be ${minimum} or more, not ${value}.`);
  if (value > maximum) return invalid(`${subject()} must be ${maximum} or less, not ${value}.`);
  return undefined;
}

const patterns = new Map<string, RegExp>();

function matches(pattern: string, text: string): boolean {
  let compiled = patterns.get(pattern);
  if (!compiled) patterns.set(pattern, (compiled = new RegExp(pattern, 'u')));
  return compiled.test(text);
}

function textFault(text: string, schema: Schema, subject: () => string): Fault | undefined {
  if (text.length < (schema.minLength ?? 0)) return invalid(`${subject()} is empty. Fill it in.`);
  if (schema.pattern === undefined || matches(schema.pattern, text)) return undefined;
  const reserved = text.split('.').find(isForbiddenName);
  if (reserved !== undefined) return { rule: 'reserved-name', message: reservedName(reserved) };
  const joined = text.replace(/-+(\w)/g, (_, next: string) => next.toUpperCase());
  const isHyphenated = /^[\w.-]+$/.test(text) && matches(schema.pattern, joined);
  const fix = isHyphenated ? `Expressions read "-" as minus. Write "${joined}".` : (schema.patternErrorMessage ?? '');
  return invalid(`${subject()} cannot be ${quoted(text)}. ${fix}`);
}
