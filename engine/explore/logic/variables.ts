import type { Read } from '../../expression/ast.ts';
import { isSame } from '../../expression/json.ts';
import type { Scope } from '../../runtime/model/places.ts';
import { readState } from '../../runtime/model/reading.ts';
import { MILESTONE } from '../plan.ts';
import type { Placed } from '../survey.ts';
import { answerOf } from './answers.ts';
import { choose, compare, type Formula, get, literal } from './formula.ts';
import { choiceInput } from './inputs.ts';
import type { Situation } from './situation.ts';

/** A variable with more writers than this is, for a proof, anything at all. */
const MAX_WRITERS = 6;

function targetOf({ action }: Placed): readonly string[] {
  if (action.do === 'call') return action.call.into ?? [];
  return (action.do === 'set' || action.do === 'clear') && action.target.from === 'vars' ? action.target.path : [];
}

const indexes = new WeakMap<readonly Placed[], Map<string, Placed[]>>();

function writersOf(variable: string, actions: readonly Placed[]): Placed[] {
  const index = indexes.get(actions) ?? new Map<string, Placed[]>();
  const writers = index.get(variable) ?? actions.filter((placed) => targetOf(placed)[0] === variable);
  indexes.set(actions, index.set(variable, writers));
  return writers;
}

/** What a read gives after an action has written to its variable. */
function written(situation: Situation, placed: Placed, read: Read, reader: Scope): Formula {
  const { action, spot } = placed;
  const { places, outline, program } = situation.world;
  const target = targetOf(placed);
  const rest = read.path.slice(target.length);
  if (target.length > read.path.length)
    return situation.unknown(`vars ${read.path.join(' ')}`, readState(situation.world, read, reader));
  const scope = places.screenScope(outline.surfaces.get((spot.screen ?? spot.dialog)?.step ?? '') ?? reader.screen);
  if (action.do === 'call') return get(situation.result(action.call, scope), ...rest);
  if (action.do !== 'set') return get(literal(program.vars), ...read.path);
  const field = spot.field && places.fieldAt(spot.field.id);
  return get(situation.formulaOf(action.to, scope, field ? { value: answerOf(situation, field) } : {}), ...rest);
}

/** A variable holds what it does now, or what one of the actions that write to it gives. */
export function variableRead(situation: Situation, read: Read, scope: Scope): Formula {
  const { ground, leeway, called, world } = situation;
  const [id = '', ...path] = read.path;
  const now = readState(world, read, scope);
  const writers = writersOf(id, leeway?.actions ?? ground.survey.actions).filter((placed) => {
    const target = targetOf(placed);
    return target.length > 0 && target.every((name, index) => (read.path[index] ?? name) === name);
  });
  const valueFrom = (placed: Placed): Formula => written(situation, placed, read, scope);
  const recency = ({ action }: Placed): number => (action.do === 'call' ? called.lastIndexOf(action.call.id) : 0);
  if (leeway) {
    const isCrowded = writers.length > MAX_WRITERS;
    const likeliest = isCrowded ? writers.toSorted((a, b) => recency(b) - recency(a)).slice(0, 2) : writers;
    const choices = [-1, ...likeliest.keys()];
    const writer = (): Formula => situation.input(`writer ${read.path.join(' ')}`, () => choiceInput(-1, choices));
    const held = likeliest.reduce(
      (other, placed, index) => choose(compare(writer(), '==', literal(index)), valueFrom(placed), other),
      literal(now),
    );
    return isCrowded ? situation.roughly(`vars ${read.path.join(' ')}`, held) : held;
  }
  const ran = world.store.row('vars', id) === undefined ? [] : writers.filter((placed) => recency(placed) >= 0);
  const latest = ran
    .toSorted((a, b) => recency(b) - recency(a))
    .find((each) => isSame(situation.now(valueFrom(each)), now));
  return (ground.held.get(id) ?? []).reduce<Formula>(
    (other, value) => choose(situation.milestone(MILESTONE.held(id, value)), get(literal(value), ...path), other),
    latest ? valueFrom(latest) : literal(now),
  );
}
