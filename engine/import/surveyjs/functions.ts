import { all, isAnswered } from '../logic.ts';
import {
  atom,
  binary,
  call,
  choose,
  constant,
  dot,
  kindOfAll,
  NOTHING,
  orElse,
  type Term,
  Unsayable,
} from '../terms.ts';
import { either } from './arithmetic.ts';
import { asCondition, asDate, asNumber, asText } from './coerce.ts';
import { printed } from './loose.ts';
import type { Scope } from './model.ts';
import { parseExpression, type Syntax } from './parse.ts';
import { resolve } from './references.ts';
import { termFor } from './translate.ts';

const TODAY = atom('visit.today', 'date', { nullable: false });
const ZERO = constant(0);

/** The arguments as one list of numbers, in which what is unanswered is `null`. */
function numbersOf(args: readonly Term[]): Term {
  const flat = args.flatMap((arg) => (arg.kind === 'group' || arg.kind === 'list' ? (arg.parts ?? arg) : arg));
  const singles = flat.filter(({ kind }) => kind !== 'list').map(asNumber);
  const lists = flat
    .filter(({ kind }) => kind === 'list')
    .map((list) => {
      if (!list.options) throw new Unsayable('A journey cannot use rows or files as numbers.');
      const each = atom('each', kindOfAll(list.options));
      return each.kind === 'number' ? list : dot(list, `map(each => ${asNumber(each).code})`, 'list');
    });
  const written = atom(`[${singles.map(({ code }) => code).join(', ')}]`, 'list', { nullable: false, parts: singles });
  const [first = written, ...rest] = singles.length > 0 ? [written, ...lists] : lists;
  return rest.length === 0 ? first : dot(first, `concat(${rest.map(({ code }) => code).join(', ')})`, 'list');
}

const answered = (list: Term): Term =>
  list.options || list.parts?.every(({ nullable }) => !nullable)
    ? list
    : dot(list, 'filter(each => each != null)', 'list');

function aggregate(name: string, list: Term, empty: Term = NOTHING): Term {
  const total = { ...call('sum', [list], 'number'), nullable: false };
  const count = dot(answered(list), 'length', 'number');
  if (name === 'sum') return total;
  if (name === 'count') return count;
  if (name === 'avg') return orElse({ ...binary(total, '/', count, 'number'), nullable: true }, ZERO);
  return orElse({ ...call(name, [answered(list)], 'number'), nullable: true }, empty);
}

/** `sumInArray` and its kin. */
function overRows(name: string, [rows, column, ...more]: Syntax[], scope: Scope): Term {
  const { term, question } = (rows?.is === 'name' && resolve(rows.name, scope)) || {};
  if (term?.kind === 'nothing') return name === 'min' || name === 'max' ? NOTHING : ZERO;
  const [filter, extra] = more;
  if (!term || question?.shape !== 'repeat' || column?.is !== 'constant' || extra) {
    throw new Unsayable(`A journey can use ${name}InArray only on one column of a dynamic panel or a dynamic matrix.`);
  }
  const inner = {
    ...scope,
    row: scope.row === 'row' ? 'inner' : 'row',
    columns: question.members,
    owner: question.children[0],
  };
  const columnName = printed(column.value);
  if (!question.members.has(columnName.toLowerCase()))
    throw new Unsayable(`The rows have no column ${JSON.stringify(columnName)}.`);
  const cell = termFor({ is: 'name', name: columnName }, inner);
  const condition =
    filter?.is === 'constant' && typeof filter.value === 'string' ? parseExpression(filter.value) : filter;
  const passes = condition ? asCondition(termFor(condition, inner)) : constant(true);
  const kept = (test: Term): Term =>
    test.value === true ? term : dot(term, `filter(${inner.row} => ${test.code})`, 'list');
  if (name === 'count') return dot(kept(all(isAnswered(cell), passes)), 'length', 'number');
  return aggregate(name, dot(kept(passes), `map(${inner.row} => ${asNumber(cell).code})`, 'list'));
}

function unitOf(term: Term | undefined, usual: string): string {
  const unit = term ? printed(term.value ?? null) : usual;
  if (!['days', 'months', 'years'].includes(unit))
    throw new Unsayable('A journey counts dates only in days, months or years.');
  return unit;
}

function between(from: Term, to: Term, unit: string): Term {
  const count = call(`${unit}Between`, [asDate(from), asDate(to)], 'number');
  return unit === 'days' ? call('abs', [count], 'number') : count;
}

function rounded(name: string, number: Term, places: Term | undefined): Term {
  if (name === 'round') return call(name, places ? [number, asNumber(places)] : [number], 'number');
  const { value } = places ?? ZERO;
  if (typeof value !== 'number') throw new Unsayable('A journey needs a fixed number of places for trunc.');
  const args = value > 0 ? [number, constant(Number((10 ** -value).toFixed(9)))] : [number];
  return choose(
    binary(number, '<', ZERO, 'boolean'),
    call('roundUp', args, 'number'),
    call('roundDown', args, 'number'),
  );
}

export function callFunction(name: string, written: Syntax[], scope: Scope): Term {
  const [, overall] = /^(sum|count|avg|min|max)InArray$/.exec(name) ?? [];
  if (overall) return overRows(overall, written, scope);
  const args = written.map((arg) => termFor(arg, scope));
  const [first = NOTHING, second, third] = args;
  switch (name) {
    case 'iif':
      return either(asCondition(first), second ?? NOTHING, third ?? NOTHING);
    case 'count': {
      const counts = args.map((arg) =>
        arg.kind === 'list' ? dot(arg, 'length', 'number') : asNumber(isAnswered(arg)),
      );
      return counts.reduce((total, each) => binary(total, '+', each, 'number'), counts.shift() ?? ZERO);
    }
    case 'sum':
    case 'avg':
    case 'min':
    case 'max':
      return aggregate(name, numbersOf(args));
    case 'round':
    case 'trunc':
      return first.kind === 'nothing' ? first : rounded(name, asNumber(first), second);
    case 'today':
    case 'currentDate':
      return args.length === 0 ? TODAY : call('addDays', [TODAY, orElse(asNumber(first), ZERO)], 'date');
    case 'getDate':
      return asDate(first);
    case 'age':
      return between(first, TODAY, unitOf(second, 'years'));
    case 'dateDiff':
      return between(first, second ?? NOTHING, unitOf(third, 'days'));
    case 'diffDays':
      return orElse(between(first, second ?? NOTHING, 'days'), ZERO);
    case 'dateAdd':
      return call(
        `add${unitOf(third, 'days').replace(/^./, (letter) => letter.toUpperCase())}`,
        [asDate(first), asNumber(second ?? NOTHING)],
        'date',
      );
    case 'currentYear':
    case 'getYear':
    case 'year':
    case 'month':
    case 'day':
      return call(name.endsWith('Year') ? 'year' : name, [args.length === 0 ? TODAY : asDate(first)], 'number');
    case 'substring':
      return first.kind === 'nothing'
        ? first
        : dot(
            asText(first),
            `slice(${args
              .slice(1, 3)
              .map((arg) => asNumber(arg).code)
              .join(', ')})`,
            'text',
          );
    default:
      throw new Unsayable(`Journeys have no function like ${name}().`);
  }
}
