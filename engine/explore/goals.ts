import type { Expr } from '../expression/ast.ts';
import { walk } from '../expression/index.ts';
import { isDate } from '../expression/evaluate/index.ts';
import type { JsonObject } from '../expression/json.ts';
import { type FieldPlace, isPlaceOf, type Scope } from '../runtime/model/places.ts';
import { rowIds, shownFields } from '../runtime/model/shown.ts';
import { currentScreen, isOpen, routeFrom, screenBefore } from '../runtime/model/way.ts';
import { answerOf, isSettled, meetsRules, offers, shown, takes } from './logic/answers.ts';
import {
  all,
  atomsIn,
  compare,
  type Formula,
  get,
  isComparison,
  literal,
  not,
  readsIn,
  simple,
} from './logic/formula.ts';
import { firstImpossible } from './logic/refute.ts';
import type { Locals, Situation } from './logic/situation.ts';
import { answerKey, type Plan } from './plan.ts';

const MAX_ATOMS = 12;

/** A condition, as one visit came to evaluate it. */
export interface Decision {
  condition: Expr;
  scope: Scope;
  locals: JsonObject;
}

const outcomeOf = (formula: Formula, outcome: boolean): Formula => (outcome ? formula : not(formula));

/** What keeps a visit on the way that it took to a screen. */
function wayTo(situation: Situation, { screen: surface }: Scope): Formula {
  const { world } = situation;
  const screen = surface.kind === 'screen' ? surface : currentScreen(world);
  const parts: Formula[] = [];
  for (let from = screenBefore(world, screen); from; from = screenBefore(world, from)) {
    const { next } = from.screen;
    const scope = world.places.screenScope(from);
    const taken = next.findIndex((route) => route === routeFrom(world, scope.screen));
    parts.push(
      ...next.slice(0, taken + 1).map(({ when }, row) => outcomeOf(situation.formulaOf(when, scope), row === taken)),
    );
  }
  return all(...parts);
}

function fieldsReadBy({ world }: Situation, formula: Formula): FieldPlace[] {
  const keys = readsIn(formula).map(({ path }) => path[0] ?? '');
  const screens = [...world.outline.surfaces.values()].filter(
    (screen) => keys.some((key) => key.startsWith(`answer ${screen.id} `)) && isOpen(world, screen),
  );
  return screens
    .flatMap((screen) => shownFields(world, screen))
    .filter((place) => keys.includes(answerKey(world, place)));
}

/** That the answers which a formula reads are valid ones. */
function answersStand(situation: Situation, formula: Formula): Formula {
  return all(...fieldsReadBy(situation, formula).map((place) => isSettled(situation, place)));
}

/** Plans for a goal that keep to valid answers and the same way if they can. */
function plansAlong(situation: Situation, goal: Formula, scope: Scope, count: number): Plan[] {
  const anyhow = goal.op === 'literal' ? [] : situation.plansFor(goal, count);
  if (anyhow.length === 0) return [];
  const [valid, way] = [answersStand(situation, goal), wayTo(situation, scope)];
  for (const extras of [all(valid, way), valid, way]) {
    const plans = extras.op === 'literal' ? [] : situation.plansFor(all(goal, extras), count);
    if (plans.length > 0) return plans;
  }
  return anyhow;
}

function formulasOf(
  situation: Situation,
  { condition, scope, locals: given }: Decision,
): { test: Formula; guards: Formula } {
  const { field, list, call, guards = [] } = situation.ground.survey.conditions.get(condition) ?? {};
  const place = field && situation.world.places.fieldAt(field.id + scope.suffix);
  const failed =
    'error' in given ? situation.called.findLast((id) => situation.world.store.row('failures', id)) : undefined;
  const locals: Locals = {
    ...Object.fromEntries(Object.entries(given).map(([name, value]) => [name, literal(value)])),
    ...(place && { value: answerOf(situation, place) }),
    ...(list && { item: get(situation.formulaOf(list, scope), Number(given.index)) }),
    ...(failed !== undefined && { error: get(situation.failure(failed, scope, scope.screen.id), 'error') }),
    ...(call && { reply: situation.reply(call) }),
  };
  const formulas = guards.map(([guard, outcome]) => outcomeOf(situation.formulaOf(guard, scope, locals), outcome));
  // One that the formulas get wrong would only lead the search astray.
  return {
    test: situation.formulaOf(condition, scope, locals),
    guards: all(...formulas.filter((each) => situation.now(each) === true)),
  };
}

export function plansForOutcome(situation: Situation, decision: Decision, outcome: boolean): Plan[] {
  const { test, guards } = formulasOf(situation, decision);
  return plansAlong(situation, all(guards, outcomeOf(test, outcome)), decision.scope, 4);
}

/** The plan that gives each repeat whose rows a condition reads this many, or its most. Nothing if none would grow. */
export function planWithRows(situation: Situation, decision: Decision, rows: number): Plan | undefined {
  const { world, plan } = situation;
  const counts = fieldsReadBy(situation, formulasOf(situation, decision).test).flatMap(({ scope }) => {
    const repeat = scope.row && world.places.fieldAt(scope.row.of.key);
    if (!repeat || !isPlaceOf(repeat, 'repeat') || repeat.block.count || scope.row === decision.scope.row) return [];
    const count = Math.min(rows, repeat.block.max ?? rows);
    return count > rowIds(world, repeat).length ? [[answerKey(world, repeat), count] as const] : [];
  });
  return counts.length > 0 ? { ...plan, ...Object.fromEntries(counts) } : undefined;
}

function edgesOf(situation: Situation, atom: Formula): Formula[] {
  if (!isComparison(atom) || atom.op === '==' || atom.op === '!=') return [atom, not(atom)];
  const { left, right } = atom;
  const limit = situation.now(right);
  const shifted = (by: number): Formula =>
    simple(
      typeof limit === 'string' && isDate(limit)
        ? { op: 'function', name: 'addDays', args: [right, literal(by)] }
        : { op: '+', left: right, right: literal(by) },
    );
  return [0, atom.op === '>' || atom.op === '<=' ? 1 : -1].map((by) => compare(left, '==', shifted(by)));
}

/** Plans that take each test of a condition to both sides of its boundary. */
export function plansForEdges(situation: Situation, decision: Decision): Plan[] {
  const { test, guards } = formulasOf(situation, decision);
  const atoms = [...new Map(atomsIn(test).map((atom) => [JSON.stringify(atom), atom])).values()].slice(0, MAX_ATOMS);
  return atoms
    .flatMap((atom) => edgesOf(situation, atom))
    .flatMap((edge) => plansAlong(situation, all(guards, edge), decision.scope, 1));
}

/** Plans under which a field that mirrors something arrives holding another answer, so that it has to be edited. */
export function plansToUnsettle(situation: Situation, place: FieldPlace): Plan[] {
  const held = answerOf(situation, place);
  const isOther = compare(held, '!=', literal(situation.now(held)));
  return place.block.mirrors ? situation.plansFor(all(shown(situation, place), isOther), 1) : [];
}

/** What a field's limits and rules compare its answer with. */
function boundsOf(situation: Situation, { block, scope }: FieldPlace): Formula[] {
  const bounds = block.type === 'number' || block.type === 'date' ? [block.min ?? [], block.max ?? []].flat() : [];
  for (const { test } of block.rules ?? []) {
    walk(test, (inner) => {
      const sides = isComparison(inner) ? [inner.left, inner.right] : [];
      const own = sides.findIndex((side) => side.op === 'local' && side.name === 'value');
      if (own >= 0) bounds.push(...sides.toSpliced(own, 1));
    });
  }
  return bounds.map((bound) => situation.formulaOf(bound, scope));
}

/** Plans under which a field is asked, but none of its likeliest answers would do. */
export function plansToCorner(situation: Situation, place: FieldPlace): Plan[] {
  const { block, scope } = place;
  const canSkip = block.optional && !block.requiredWhen && block.type !== 'checkbox';
  if (['lookup', 'repeat', 'botCheck'].includes(block.type) || canSkip) return [];
  const own =
    block.type === 'checkbox'
      ? [literal(true), literal(false)]
      : [literal(situation.now(answerOf(situation, place))), ...boundsOf(situation, place)];
  const refusals =
    'options' in block
      ? [
          not(
            offers(situation, block.options, scope, (value) =>
              block.type === 'checkboxes' || block.type === 'quantities'
                ? literal(true)
                : meetsRules(situation, place, value),
            ),
          ),
        ]
      : own.map((value) => not(takes(situation, place, value)));
  const lists =
    'options' in block ? block.options.flatMap(({ from }) => (from ? [situation.formulaOf(from, scope)] : [])) : [];
  const emptied = lists.map((list) => compare(get(list, 'length'), '==', literal(0)));
  const isHopeless = (formula: Formula): boolean => firstImpossible([{ formula }], situation.inputs) !== undefined;
  return [all(...refusals), ...emptied]
    .filter((refused) => !isHopeless(refused))
    .flatMap((refused) => plansAlong(situation, all(shown(situation, place), refused), scope, 4));
}
