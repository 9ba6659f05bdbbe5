import type { Read } from '../../expression/ast.ts';
import { isDate } from '../../expression/evaluate/index.ts';
import { type Json, member } from '../../expression/json.ts';
import { moved } from '../samples/answers.ts';
import { all, atomsIn, type Formula, isComparison, readsIn, valueIn } from './formula.ts';
import { exactly, type Range, rangeAround, truthByRanges } from './ranges.ts';
import type { Inputs } from './solve.ts';

const MAX_CASES = 20_000;

/** Equal to no constant that a journey could hold. */
const UNLIKE_ANY = { '\0': true };

/** One value for each kind that comparisons with these constants can tell apart. */
function representatives(constants: readonly Json[], isInteger: boolean): Json[] {
  const numbers = constants.filter((each) => typeof each === 'number').sort((a, b) => a - b);
  const around = numbers.flatMap((each, index) => {
    const between = (each + (numbers[index + 1] ?? each)) / 2;
    return isInteger
      ? [Math.floor(each), Math.ceil(each)].flatMap((whole) => [whole - 1, whole, whole + 1])
      : [each - 1, each, between, each + 1];
  });
  const others = constants.filter((each) => typeof each !== 'number');
  const days = others.flatMap((each) =>
    typeof each === 'string' && isDate(each) ? [moved(each, -1), moved(each, 1)] : [],
  );
  const canBeAnything = numbers.length === 0 && days.length === 0;
  return [
    ...new Set([
      null,
      true,
      false,
      ...around,
      ...others,
      ...days,
      ...(canBeAnything || !isInteger ? [UNLIKE_ANY] : []),
    ]),
  ];
}

/** The input, or part of one, that an atom compares with a constant, if it does no more than that. */
function plainTest(atom: Formula): { read: Read; constant: Json } | undefined {
  if (atom.op === 'read') return { read: atom, constant: true };
  if (!isComparison(atom)) return undefined;
  const read = [atom.left, atom.right].find((side) => side.op === 'read');
  const constant = [atom.left, atom.right].find((side) => side.op === 'literal')?.value;
  const isTextOrder = atom.op !== '==' && atom.op !== '!=' && typeof constant === 'string' && !isDate(constant);
  return read && constant !== undefined && !isTextOrder ? { read, constant } : undefined;
}

/**
 * Whether no values of its inputs can make a condition hold. It goes through every case that the condition's tests can
 * tell apart, follows arithmetic by the range of each case, and takes a test that it cannot reason about to come out
 * either way, so `true` is a proof.
 */
function isImpossible(condition: Formula, inputs: Inputs): boolean {
  const domainOf = ({ path }: Read): readonly Json[] | undefined => inputs.get(path[0] ?? '')?.domain;
  const nameOf = (read: Read): string => (domainOf(read) ? (read.path[0] ?? '') : read.path.join('\n'));
  const namesIn = new Map<Formula, string[]>();
  const constants = new Map<string, { read: Read; values: Json[] }>();
  for (const atom of atomsIn(condition)) {
    const [reads, plain] = [readsIn(atom), plainTest(atom)];
    if (!plain && !reads.every(domainOf)) continue;
    namesIn.set(atom, reads.map(nameOf));
    for (const read of reads)
      constants.set(nameOf(read), {
        read,
        values: [...(constants.get(nameOf(read))?.values ?? []), plain?.constant ?? null],
      });
  }
  for (const read of readsIn(condition).filter(domainOf))
    if (!constants.has(nameOf(read))) constants.set(nameOf(read), { read, values: [] });
  const isInteger = ({ path }: Read): boolean =>
    path.at(-1) === 'length' || (path.length === 1 && inputs.get(path[0] ?? '')?.isInteger === true);
  const variables = Array.from(constants, ([name, { read, values }]) => ({
    name,
    values: domainOf(read) ?? representatives(values, isInteger(read)),
  }));
  const given = new Map<string, Json>();

  function rangeOf(read: Read): Range {
    const value = given.get(nameOf(read));
    if (domainOf(read)) return read.path.length === 1 ? exactly(value) : undefined;
    return rangeAround(value, constants.get(nameOf(read))?.values ?? [], isInteger(read));
  }

  function truthOf(formula: Formula): boolean | undefined {
    if (formula.op === 'literal') return formula.value === true;
    if (formula.op === '&&' || formula.op === '||') {
      const sides = [truthOf(formula.left), truthOf(formula.right)];
      const decisive = formula.op === '||';
      return sides.includes(decisive) ? decisive : sides.includes(undefined) ? undefined : !decisive;
    }
    if (formula.op === 'not') {
      const truth = truthOf(formula.of);
      return truth === undefined ? undefined : !truth;
    }
    if (formula.op === 'if') {
      const [test, then, otherwise] = [formula.test, formula.then, formula.else].map(truthOf);
      return test === undefined ? (then === otherwise ? then : undefined) : test ? then : otherwise;
    }
    if (!namesIn.has(formula) && isComparison(formula)) return truthByRanges(formula, { rangeOf, truthOf });
    if (!namesIn.get(formula)?.every((name) => given.has(name))) return undefined;
    const read = (each: Read): Json =>
      (domainOf(each) ? each.path.slice(1) : []).reduce<Json>(member, given.get(nameOf(each)) ?? null);
    return valueIn(formula, read) === true;
  }

  let cases = 0;
  function failsFrom(index: number): boolean {
    const truth = truthOf(condition);
    const variable = variables[index];
    if (truth !== undefined || !variable || ++cases > MAX_CASES) return truth === false;
    const fails = variable.values.every((value) => {
      given.set(variable.name, value);
      return failsFrom(index + 1);
    });
    given.delete(variable.name);
    return fails;
  }
  return failsFrom(0);
}

/** The first demand that provably cannot be met together with those before it. */
export function firstImpossible<Demand extends { formula: Formula }>(
  demands: readonly Demand[],
  inputs: Inputs,
): Demand | undefined {
  const keys = demands.map(({ formula }) => readsIn(formula).map(({ path }) => path[0]));
  const isImpossibleWithRelated = (demand: Demand, index: number): boolean => {
    const related = new Set([index]);
    for (const each of related) {
      keys.slice(0, index).forEach((some, other) => {
        if (some.some((key) => keys[each]?.includes(key))) related.add(other);
      });
    }
    const formulas = Array.from(related, (each) => demands[each]?.formula ?? demand.formula);
    return related.size > 1 && isImpossible(all(...formulas), inputs);
  };
  return demands.find(({ formula }) => isImpossible(formula, inputs)) ?? demands.find(isImpossibleWithRelated);
}
