import { isList, isObject, type Json } from '../../../expression/json.ts';
import type { Path } from '../../finding.ts';
import { kindsOf, takesKindOf, typeOf, type Shape, type Slot } from './shapes.ts';

const KINDS: Readonly<Record<string, string>> = {
  null: 'null',
  boolean: 'true or false',
  number: 'a number',
  integer: 'a whole number',
  string: 'text in double quotes',
  array: 'a list in [ ]',
  object: 'an object in { }',
};

/** Where the last word of a definition's name would not do. */
const NOUNS: Readonly<Record<string, string>> = {
  Messages: 'set of messages',
  Options: 'option',
  Route: 'row',
  Api: 'API',
};

export function quoted(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > 60 ? `${text.slice(0, 58)}…"` : text;
}

export function listed(words: readonly string[], last = 'or'): string {
  const distinct = [...new Set(words)];
  return distinct.length < 2
    ? distinct.join('')
    : `${distinct.slice(0, -1).join(', ')} ${last} ${distinct.at(-1) ?? ''}`;
}

/** What an author calls the thing, such as `screen` or `"radio" block`. */
export function nounFor(thing: Shape | Slot): string {
  const type = 'schema' in thing ? typeOf(thing) : undefined;
  if (type !== undefined) return `"${type}" block`;
  const word = /[A-Z][a-z]*$/.exec(thing.name)?.[0] ?? 'object';
  return NOUNS[word] ?? word.toLowerCase();
}

/** How a sentence begins that is about the value at `path`. */
export function subjectAt(path: Path): string {
  const key = path.findLast((step) => typeof step === 'string');
  if (key === undefined) return 'This file';
  return key === path.at(-1) ? quoted(key) : `Each entry of ${quoted(key)}`;
}

function described(value: Json): string {
  if (isList(value)) return 'a list';
  if (isObject(value)) return 'an object';
  return typeof value === 'string' ? `the text ${quoted(value)}` : String(value);
}

/** What the text would be without its quotes. */
function unquoted(text: string): Json | undefined {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return /^-?(0|[1-9]\d*)(\.\d+)?$/.test(text) ? Number(text) : undefined;
}

export function wrongKind(value: Json, { name, shapes }: Slot, path: Path): string {
  const takes = (other: Json | undefined): boolean =>
    other !== undefined && shapes.some((shape) => takesKindOf(shape, other));
  const wanted = shapes.flatMap((shape) =>
    'const' in shape.schema ? [quoted(shape.schema.const)] : kindsOf(shape).map((kind) => KINDS[kind] ?? kind),
  );
  const cause = `${subjectAt(path)} must be ${listed(wanted)}, not ${described(value)}.`;
  if (value === null) return path.length === 0 ? cause : `${cause} Give it a value, or remove it.`;
  if (typeof value === 'string' && takes(unquoted(value)))
    return `${cause} Write ${value.toLowerCase()} without quotes.`;
  if (typeof value !== 'object' && takes('')) return `${cause} Write "${String(value)}".`;
  if (name.endsWith('Option') && !isList(value)) return `${cause} Write { "value": ${quoted(value)} }.`;
  if (isList(value)) return value.length === 1 && takes(value[0]) ? `${cause} Remove the [ ] around it.` : cause;
  return takes([]) && !takes('') && typeof value !== 'boolean' ? `${cause} Put [ ] around it.` : cause;
}

/** The first sentence of a key's description, to follow a colon. */
export function purposeOf({ description }: Slot): string {
  const [sentence = ''] = description.split(/(?<=\.) (?=[A-Z])/);
  return sentence.charAt(0).toLowerCase() + sentence.slice(1);
}
