import type { Read } from '../../expression/ast.ts';
import { isList, isSame, type Json, member } from '../../expression/json.ts';
import { INPUT, type Plan, planText } from '../plan.ts';
import { type Formula, readsIn, valueIn } from './formula.ts';
import { type Edit, type Standing, toward, withValueAt } from './invert.ts';
import { atomsOf, NEVER, type Shortfall, weigher } from './shortfall.ts';

/** Something that a formula reads. */
export interface Input {
  value: Json;
  /** Values that are worth trying at a path within it. */
  samples: (path: readonly string[]) => readonly Json[];
  admits: (path: readonly string[], value: Json) => boolean;
  /** Every value that it can have, where those are few. */
  domain?: readonly Json[] | undefined;
  isInteger?: boolean;
  /** A number's lowest and highest, with `null` where it has no limit. */
  ends?: readonly Json[] | undefined;
}

export type Inputs = ReadonlyMap<string, Input>;

interface Trial extends Shortfall {
  changes: Plan;
  /** The paths that were edited. */
  edited: string[];
}

const MAX_SAMPLES = 40;
const STEPS = { least: 25, perAtom: 6, most: 250, afterFirst: 8 };

function standingOf(inputs: Inputs, changes: Plan): Standing {
  const read = ({ path: [key = '', ...path] }: Read): Json =>
    path.reduce<Json>(member, Object.hasOwn(changes, key) ? (changes[key] ?? null) : (inputs.get(key)?.value ?? null));
  // Formulas share their parts, so the same test comes up many times.
  const known = new Map<Formula, Json>();
  const valueOf = (formula: Formula): Json => {
    if (!known.has(formula)) known.set(formula, valueIn(formula, read));
    return known.get(formula) ?? null;
  };
  const weigh = weigher(valueOf);
  const standing: Standing = {
    valueOf,
    flips: (condition, wanted) =>
      atomsOf(weigh(condition, wanted)).flatMap(([atom, outcome]) => editsFor(atom, outcome, standing, inputs)),
  };
  return standing;
}

function editsFor(atom: Formula, wanted: boolean, standing: Standing, inputs: Inputs): Edit[] {
  const sampled = readsIn(atom).flatMap((read) => {
    const path = read.path.at(-1) === 'length' ? read.path.slice(0, -1) : read.path;
    const [key = '', ...within] = path;
    return (inputs.get(key)?.samples(within) ?? []).slice(0, MAX_SAMPLES).map((value) => ({ path, value }));
  });
  const emptied = readsIn(atom).flatMap(({ path }) =>
    path.includes('0') ? [{ path: path.slice(0, path.lastIndexOf('0')), value: [] }] : [],
  );
  const edits = [...toward(atom, wanted, standing), ...sampled, ...emptied];
  // An age is reached by giving another date of birth, not by coming back in twenty years.
  const others = edits.filter(({ path }) => path[0] !== INPUT.arrival || path[1] !== 'today');
  return others.length > 0 ? others : edits;
}

function withEdit(inputs: Inputs, changes: Plan, edit: Edit): Plan | undefined {
  const [key = '', ...path] = edit.path;
  const input = inputs.get(key);
  if (!input) return undefined;
  const value = isList(edit.value)
    ? edit.value.map((item) => item ?? input.samples([...path, '0'])[0] ?? null)
    : edit.value;
  if (!input.admits(path, value)) return undefined;
  const before = Object.hasOwn(changes, key) ? (changes[key] ?? null) : input.value;
  const after = withValueAt(before, path, value);
  return isSame(before, after) ? undefined : { ...changes, [key]: after };
}

function trialOf(goal: Formula, inputs: Inputs, changes: Plan, edited: string[]): Trial {
  return { changes, edited, ...weigher(standingOf(inputs, changes).valueOf)(goal, true) };
}

/**
 * Where to search from when no number can meet a test by itself, as in a sum: with the numbers that the failing tests
 * read at their highest, and at their lowest. They are moved one after another, and no more of them than helps.
 */
function extremesFrom(start: Trial, goal: Formula, inputs: Inputs): Trial[] {
  const keys = new Set(
    atomsOf(start)
      .flatMap(([atom]) => readsIn(atom))
      .map(({ path }) => path[0] ?? ''),
  );
  const numbers = [...keys].filter((key) => inputs.get(key)?.ends);
  return (numbers.length > 1 ? [1, 0] : []).flatMap((side) => {
    let [best, latest] = [start, start];
    for (const key of numbers) {
      const end = inputs.get(key)?.ends?.[side] ?? null;
      if (end === null || end === inputs.get(key)?.value) continue;
      latest = trialOf(goal, inputs, { ...latest.changes, [key]: end }, [...latest.edited, key]);
      if (latest.cost < best.cost) best = latest;
    }
    return latest === start ? [] : [best === start ? latest : best];
  });
}

/**
 * Up to `count` ways to change the inputs so that a condition holds, each by editing different ones, the fewest edits
 * first. It is a short search, so finding none proves nothing.
 */
export function solve(goal: Formula, inputs: Inputs, count: number): Plan[] {
  const start = trialOf(goal, inputs, {}, []);
  const near = searchFrom(start, goal, inputs, count);
  if (near.length > 0) return near;
  return extremesFrom(start, goal, inputs)
    .flatMap((extreme) => searchFrom(extreme, goal, inputs, count))
    .slice(0, count);
}

function searchFrom(start: Trial, goal: Formula, inputs: Inputs, count: number): Plan[] {
  if (start.cost === 0) return [start.changes];
  const waiting = start.cost < NEVER ? [start] : [];
  const tried = new Set<string>();
  const solved: Trial[] = [];
  let steps = Math.min(STEPS.least + start.cost * STEPS.perAtom, STEPS.most);
  for (let best = waiting.shift(); best && steps > 0 && solved.length < count; best = waiting.shift(), steps--) {
    const standing = standingOf(inputs, best.changes);
    for (const edit of atomsOf(best).flatMap(([atom, wanted]) => editsFor(atom, wanted, standing, inputs))) {
      const changes = withEdit(inputs, best.changes, edit);
      const edited = [...new Set([...best.edited, edit.path.join('\n')])];
      if (!changes || solved.some((known) => known.edited.every((path) => edited.includes(path)))) continue;
      const text = planText(changes);
      if (tried.has(text)) continue;
      tried.add(text);
      const next = trialOf(goal, inputs, changes, edited);
      (next.cost === 0 ? solved : waiting).push(next);
      if (next.cost === 0) steps = Math.min(steps, STEPS.afterFirst);
    }
    waiting.sort((a, b) => a.cost - b.cost || a.edited.length - b.edited.length);
  }
  return solved.slice(0, count).map(({ changes }) => changes);
}
