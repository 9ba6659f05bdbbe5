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
  for (const set of independentSets(conjunctsOf(formulas, []))) {
    const each = canHold(set);
    if (each === false) return false;
    verdict &&= each;
  }
  return verdict;
}

function conjunctsOf(formulas: readonly Formula[], found: Formula[]): Formula[] {
  for (const formula of formulas) {
    const denied = typeof formula === 'object' && 'not' in formula ? formula.not : true;
    if (typeof formula === 'object' && 'all' in formula) conjunctsOf(formula.all, found);
    else if (typeof denied === 'object' && 'not' in denied) conjunctsOf([denied.not], found);
    else if (typeof denied === 'object' && 'any' in denied)
      conjunctsOf(
        denied.any.map((not) => ({ not })),
        found,
      );
    else found.push(formula);
  }
  return found;
}

/** Formulas that share no term cannot contradict each other, so each set is searched by itself. */
function independentSets(formulas: Formula[]): Formula[][] {
  const byTerm = new Map<string, Formula[]>();
  const atoms = new Map<Formula, Atom[]>();
  for (const formula of formulas) atoms.set(formula, atomsOf(formula));
  for (const formula of formulas) for (const { term } of atoms.get(formula) ?? []) append(byTerm, term, formula);
  const waiting = new Set(formulas);
  const sets: Formula[][] = [];
  for (const first of waiting) {
    const set = new Set([first]);
    for (const formula of set) {
      waiting.delete(formula);
      for (const { term } of atoms.get(formula) ?? []) {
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
  const distinct = [...new Set(constants)];
  if (distinct.every((value) => value === null || typeof value === 'boolean'))
    return [...distinct, null, SOMETHING_ELSE, ''];
  return candidatesAround([...new Map(distinct.map((value) => [fingerprint(value), value])).values()]);
}

function candidatesAround(distinct: Json[]): Json[] {
  const numbers = distinct.filter((value) => typeof value === 'number').sort((a, b) => a - b);
  const above = numbers.map((value, index) => (value + (numbers[index + 1] ?? value + 2 * (Math.abs(value) + 1))) / 2);
  const below = numbers.slice(0, 1).map((value) => value - Math.abs(value) - 1);
  const texts = distinct.filter((value) => typeof value === 'string').map((value) => `${value}\0`);
  return [...distinct, null, SOMETHING_ELSE, ...above, ...below, ...texts, ''];
}

function holds({ is, value }: Atom, actual: Json): boolean {
  if (is === '==') return equals(actual, value);
  const order = compare(actual, value);
  if (is === '<') return order < 0;
  if (is === '>') return order > 0;
  return is === '<=' ? order <= 0 : order >= 0;
}

function canHold(all: Formula[]): boolean | undefined {
  const constants = new Map<string, Json[]>();
  const whole = { all };
  for (const { term, value } of atomsOf(whole)) append(constants, term, value);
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
    const verdict = verdictOn(whole);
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
