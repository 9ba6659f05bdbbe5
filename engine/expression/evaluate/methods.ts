import { isList, type Json } from '../json.ts';
import { isCallback, isNumber, isText, isValue, slice, type Argument, type Callback } from './arguments.ts';
import { whole } from './numbers.ts';
import { equals, print } from './values.ts';

const MAX_PADDED_LENGTH = 10_000;

type List = readonly Json[];
type Method<Of> = (of: Of, args: Argument[]) => Json | undefined;

function withText(run: (of: string, text: string) => Json): Method<string> {
  return (of, [text]) => (isText(text) ? run(of, text) : null);
}

function withCallback(run: (of: List, callback: Callback) => Json | undefined): Method<List> {
  return (of, [callback]) => (isCallback(callback) ? run(of, callback) : null);
}

function withTest(run: (of: List, test: (item: Json, index: number) => boolean) => Json | undefined): Method<List> {
  return withCallback((of, callback) => run(of, (item, index) => callback(item, index) === true));
}

export const TEXT_METHODS = new Map(
  Object.entries<Method<string>>({
    includes: withText((of, part) => of.includes(part)),
    startsWith: withText((of, part) => of.startsWith(part)),
    endsWith: withText((of, part) => of.endsWith(part)),
    indexOf: withText((of, part) => of.indexOf(part)),
    split: withText((of, separator) => of.split(separator)),
    trim: (of) => of.trim(),
    toUpperCase: (of) => of.toUpperCase(),
    toLowerCase: (of) => of.toLowerCase(),
    slice,
    // A function as the replacement keeps `$&` in a visitor's text from being a pattern.
    replaceAll: (of, [from, to]) => (isText(from) && isText(to) ? of.replaceAll(from, () => to) : null),
    padStart: (of, [length, fill = ' ']) =>
      isNumber(length) && length <= MAX_PADDED_LENGTH && isText(fill) ? of.padStart(whole(length), fill) : null,
  }),
);

export const LIST_METHODS = new Map(
  Object.entries<Method<List>>({
    includes: (of, [value]) => (isValue(value) ? of.some((item) => equals(item, value)) : null),
    indexOf: (of, [value]) => (isValue(value) ? of.findIndex((item) => equals(item, value)) : null),
    slice,
    join: (of, [separator = ',']) => (isText(separator) ? of.map(print).join(separator) : null),
    concat: (of, more) => of.concat(...more.filter(isValue)),
    map: withCallback((of, callback) => of.map(callback)),
    flatMap: withCallback((of, callback) =>
      of.flatMap((item, index) => {
        const made = callback(item, index) ?? [];
        return isList(made) ? made : [made];
      }),
    ),
    filter: withTest((of, test) => of.filter(test)),
    find: withTest((of, test) => of.find(test)),
    findIndex: withTest((of, test) => of.findIndex(test)),
    some: withTest((of, test) => of.some(test)),
    every: withTest((of, test) => of.every(test)),
  }),
);
