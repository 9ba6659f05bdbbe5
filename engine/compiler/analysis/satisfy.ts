import { compare, equals, fingerprint } from '../../expression/evaluate/values.ts';
import type { Json } from '../../expression/json.ts';
import { append } from '../model/model.ts';
import { type Atom, atomsOf, type Formula } from './formulas.ts';

/** The search gives up after this many steps. */
const MAX_STEPS = 50_000;
const MAX_TERMS = 200;

/** Equal to no constant and ordered against none, like a value of another kind. */
const SOMETHING_ELSE: Json = { '': [''] };

/** Whether the formulas can all hold at once. Only `false` is a proof. */
export function canAllHold(formulas: readonly Formula[]): boolean {
  return satisfiable(formulas) !== false;
}

/** As `canAllHold`, but `undefined` where the search gave up. */
export function satisfiable(formulas: readonly Formula[]): boolean | undefined {
  let verdict: true | undefined = true;
  for (const set of independentSets(formulas.flatMap(conjunctsOf))) {
    const each = canHold(set);
    if (each === false) return false;
    verdict &&= each;
  }
  return verdict;
}

function conjunctsOf(formula: Formula): Formula[] {
  if (typeof formula === 'boolean') return [formula];
  if ('all' in formula) return formula.all.flatMap(conjunctsOf);
  if (!('not' in formula) || typeof formula.not === 'boolean') return [formula];
  if ('not' in formula.not) return conjunctsOf(formula.not.not);
  return 'any' in formula.not ? formula.not.any.flatMap((part) => conjunctsOf({ not: part })) : [formula];
}

/** Formulas that share no term cannot contradict each other, so each set is searched by itself. */
function independentSets(formulas: Formula[]): Formula[][] {
  const byTerm = new Map<string, Formula[]>();
  for (const formula of formulas) for (const { term } of atomsOf(formula)) append(byTerm, term, formula);
  const waiting = new Set(formulas);
  const sets: Formula[][] = [];
  for (const first of waiting) {
    const set = new Set([first]);
    for (const formula of set) {
      waiting.delete(formula);
      for (const { term } of atomsOf(formula)) {
        for (const other of byTerm.get(term) ?? []) set.add(other);
        byTerm.delete(term);
      }
    }
    sets.push([...set]);
  }
  return sets;
}

/** A value from each stretch within which every comparison with the constants comes out the same. */
function candidatesFor(constants: Json[]): Json[] {
  const distinct = [...new Map(constants.map((value) => [fingerprint(value), value])).values()];
  const numbers = distinct.filter((value) => typeof value === 'number').sort((a, b) => a - b);
  const above = numbers.map((value, index) => (value + (numbers[index + 1] ?? value + 2 * (Math.abs(value) + 1))) / 2);
  const below = numbers.slice(0, 1).map((value) => value - Math.abs(value) - 1);
  const texts = distinct.flatMap((value) => (typeof value === 'string' ? [`${value}\0`] : []));
  return [...distinct, null, SOMETHING_ELSE, ...above, ...below, ...texts, ''];
}

function holds({ is, value }: Atom, actual: Json): boolean {
  if (is === '==') return equals(actual, value);
  const order = compare(actual, value);
  return { '<': order < 0, '<=': order <= 0, '>': order > 0, '>=': order >= 0 }[is];
}

function canHold(all: Formula[]): boolean | undefined {
  const constants = new Map<string, Json[]>();
  for (const { term, value } of atomsOf({ all })) append(constants, term, value);
  const terms = [...constants.keys()];
  const chosen = new Map<string, Json>();
  let steps = 0;

  /** `undefined` while it depends on a term that has no value yet. */
  function verdictOn(formula: Formula): boolean | undefined {
    steps += 1;
    if (typeof formula === 'boolean') return formula;
    if ('term' in formula) {
      const actual = chosen.get(formula.term);
      return actual === undefined ? undefined : holds(formula, actual);
    }
    if ('not' in formula) {
      const inner = verdictOn(formula.not);
      return inner === undefined ? undefined : !inner;
    }
    const deciding = 'any' in formula;
    let verdict: boolean | undefined = !deciding;
    for (const part of 'any' in formula ? formula.any : formula.all) {
      const each = verdictOn(part);
      if (each === deciding) return deciding;
      if (each === undefined) verdict = undefined;
    }
    return verdict;
  }

  const candidates: Json[][] = [];

  function search(position: number): boolean | undefined {
    const verdict = verdictOn({ all });
    const term = terms[position];
    if (verdict !== undefined) return verdict;
    if (term === undefined || steps > MAX_STEPS || position > MAX_TERMS) return undefined;
    for (const value of (candidates[position] ??= candidatesFor(constants.get(term) ?? []))) {
      chosen.set(term, value);
      const isPossible = search(position + 1);
      if (isPossible !== false) return isPossible;
    }
    chosen.delete(term);
    return false;
  }

  return search(0);
}
