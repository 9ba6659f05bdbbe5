import type { Expr, Read } from '../../expression/ast.ts';
import { evaluate, print } from '../../expression/evaluate/index.ts';
import { type Json, type JsonObject, member } from '../../expression/json.ts';
import type { Figure } from '../program/actions.ts';
import { required } from '../program/outline.ts';
import { rowOf } from '../state/state.ts';
import { readAnswer } from './answers.ts';
import { callCustom } from './custom-functions.ts';
import type { Scope } from './places.ts';
import { hasRemoteText, reword } from './remote-text.ts';
import { callStatus, readableResult, slotOf } from './results.ts';
import { itemsOf, rowIds } from './shown.ts';
import { isComplete } from './steps.ts';
import { shellScope } from './surfaces.ts';
import { isolated, translationOf, valueNamed } from './translated.ts';
import { languageOf } from './wording.ts';
import { derived, type World } from './world.ts';

/** What a place adds to the names that every expression can read. */
export interface Extras {
  locals?: JsonObject;
  /** Stands in for some reads; `undefined` leaves a read as it is. */
  intercept?: (read: Read) => Json | undefined;
}

export function valueOf(world: World, expr: Expr, scope: Scope, extras?: Extras): Json {
  if (expr.op === 'literal') return expr.value;
  return evaluate(expr, {
    read: (read) => {
      const standIn = extras?.intercept?.(read);
      return standIn === undefined ? readState(world, read, scope, extras?.intercept) : standIn;
    },
    local: (name) => {
      const given = rowOf(extras?.locals, name);
      return given === undefined ? member(rowLocals(world, scope), name) : given;
    },
    custom: (name, args) => callCustom(world, name, args),
    locale: localeOf(world),
    language: world.program.locale,
    currency: world.program.currency,
  });
}

/** Text for a visitor to read, so it is translated, and then remote text applies to it. */
export function textOf(world: World, written: Expr, scope: Scope, extras?: Extras): string {
  const expr = translationOf(world, written);
  const fill = (part: string | Expr): string =>
    typeof part === 'string' ? part : isolated(world, print(valueOf(world, part, scope, extras)));
  const hasOwnOrder = expr.op === 'text' && languageOf(world).direction === 'rtl';
  const printed = hasOwnOrder ? expr.parts.map(fill).join('') : print(valueOf(world, expr, scope, extras));
  return (hasRemoteText(world, scope) ? reword(world, expr, scope, extras) : undefined) ?? printed;
}

/** The longest delay that timers everywhere can hold. */
const MAX_FIGURE = 2 ** 31 - 1;

/** A count or a delay, whatever a deployment's `config` has made of it. */
export function figureOf(world: World, figure: Figure, scope = shellScope(world), extras?: Extras): number {
  const value = typeof figure === 'number' ? figure : valueOf(world, figure, scope, extras);
  return typeof value === 'number' ? Math.min(Math.max(value, 0), MAX_FIGURE) : 0;
}

/** `null` for a text that is absent or empty. */
export function optionalText(world: World, expr: Expr | undefined, scope: Scope, extras?: Extras): string | null {
  return (expr && textOf(world, expr, scope, extras)) || null;
}

/** A missing condition holds. */
export function holds(world: World, condition: Expr | undefined, scope: Scope, extras?: Extras): boolean {
  if (!condition) return true;
  const outcome = valueOf(world, condition, scope, extras) === true;
  world.probe?.decided(condition, outcome, world, scope, extras);
  return outcome;
}

export function localeOf(world: World): string {
  return world.store.fact('visit').locale;
}

/** A repeat's `item` is not among these: the compiler turns it into reads of the row's fields. */
export function rowLocals(world: World, { row }: Scope): JsonObject {
  if (!row) return {};
  const index = rowIds(world, row.of).indexOf(row.id);
  if (index < 0) return {};
  return row.of.block.type === 'each' ? { index, item: itemsOf(world, row.of)[index] ?? null } : { index };
}

export function varValue(world: World, id: string): Json {
  const changed = world.store.row('vars', id);
  return changed === undefined ? member(world.program.vars, id) : changed;
}

function workOut(world: World, screen: string, id: string, extras?: Extras): Json {
  const scope = world.places.screenScope(required(world.outline.surfaces, screen));
  let expr = valueNamed(world, id);
  while (expr?.op === 'if') expr = holds(world, expr.test, scope, extras) ? expr.then : expr.else;
  return expr ? valueOf(world, expr, scope, extras) : null;
}

// Kept for each screen, because `answers` as a whole depends on the screen that reads it.
const derivedValue = derived((world, screenAndId: string): Json => {
  const [screen = '', id = ''] = screenAndId.split(' ');
  return workOut(world, screen, id);
});

function stepFact(world: World, id: string, fact: string): Json {
  const step = world.outline.steps.get(id);
  if (!step) return null;
  return fact === 'complete' ? isComplete(world, step) : world.store.row('visited', id) === true;
}

function visitFact(world: World, name: string): Json {
  if (name === 'screen' || name === 'today') return world.store.fact(name);
  return member({ ...world.store.fact(PAGE_FACTS.includes(name) ? 'page' : 'visit') }, name);
}

const PAGE_FACTS = ['site', 'pageQuery', 'hasChat', 'outdatedBrowser'];
const VISIT_FACTS = ['id', 'path', 'query', 'referrer', 'locale', 'screen', 'today', ...PAGE_FACTS];

/** Reads one of an object's members without depending on the others, unless the object is read whole. */
function readMember(path: readonly string[], names: readonly string[], read: (name: string) => Json): Json {
  const [name, ...rest] = path;
  if (name === undefined) return Object.fromEntries(names.map((each) => [each, read(each)]));
  return rest.reduce<Json>(member, read(name));
}

/** A value sees the stand-ins of the expression that reads it. */
export function readState(world: World, read: Read, scope: Scope, intercept?: Extras['intercept']): Json {
  if (read.from === 'answers') return readAnswer(world, read, scope);
  const [id = '', ...rest] = read.path;
  switch (read.from) {
    case 'config':
      return read.path.reduce<Json>(member, world.config);
    case 'visit':
      return readMember(read.path, VISIT_FACTS, (name) => visitFact(world, name));
    case 'steps':
      return readMember(rest, ['complete', 'visited'], (fact) => stepFact(world, id, fact));
    case 'vars':
      return rest.reduce<Json>(member, varValue(world, id));
    case 'values':
      return rest.reduce<Json>(
        member,
        intercept
          ? workOut(world, scope.screen.id, id, { intercept })
          : derivedValue(world, `${scope.screen.id} ${id}`),
      );
    case 'results':
      return rest.reduce<Json>(member, readableResult(world, slotOf(id, read.row, scope)));
    case 'calls':
      return rest.reduce<Json>(member, callStatus(world, slotOf(id, read.row, scope)));
  }
}
