import { signaturesOn, usageOf, type Signature } from '../signatures/index.ts';
import { suggest } from '../suggest.ts';

/** What to write for names known from JavaScript and spreadsheets, in small letters. */
const INSTEAD = new Map(
  Object.entries({
    length: '.length, without brackets',
    len: '.length',
    count: '.length',
    contains: '.includes(…)',
    replace: '.replaceAll(from, to)',
    substring: '.slice(start, end)',
    substr: '.slice(start, end)',
    sort: 'sortBy(list, x => key)',
    reduce: 'sum(list)',
    tofixed: 'formatNumber(x, places) or round(x, places)',
    tostring: 'text(value)',
    string: 'text(value)',
    parseint: 'number(text)',
    parsefloat: 'number(text)',
    parse: 'parseJson(text)',
    ceil: 'roundUp(x)',
    floor: 'roundDown(x)',
    today: 'visit.today',
    now: 'visit.today',
  }),
);

export function explainUnknownFunction(name: string): string {
  const problem = `There is no function "${name}".`;
  const method = [...signaturesOn('text'), ...signaturesOn('list')].find((each) => each.name === name);
  if (method) return `${problem} It goes after a value: value.${usageOf(method)}.`;
  return problem + advice(name, signaturesOn());
}

/** Advice ready to follow a sentence, for a method that is not among `methods`. */
export function adviseOnMethod(name: string, methods: Signature[]): string {
  const found = signaturesOn().find((each) => each.name === name);
  return found ? ` Write ${usageOf(found)} instead.` : advice(name, methods);
}

function advice(name: string, candidates: Signature[]): string {
  const instead = INSTEAD.get(name.toLowerCase());
  const names = candidates.map((each) => each.name);
  return instead ? ` Use ${instead}.` : suggest(name, names);
}
