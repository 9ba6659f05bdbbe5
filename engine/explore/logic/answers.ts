import type { Expr, Read } from '../../expression/ast.ts';
import { isList } from '../../expression/json.ts';
import { fieldsNamed, fullName, type Named, namedValue, resolveName, unanswered } from '../../runtime/model/answers.ts';
import { type FieldPlace, isPlaceOf, type Place, type Scope } from '../../runtime/model/places.ts';
import { readState } from '../../runtime/model/reading.ts';
import { isShown, rowScopes } from '../../runtime/model/shown.ts';
import { isOpen } from '../../runtime/model/way.ts';
import type { LookupField, Option } from '../../runtime/program/blocks.ts';
import { answerKey, MILESTONE, TAKE } from '../plan.ts';
import { isTyped, lengthLimit } from '../samples/answers.ts';
import {
  all,
  any,
  applied,
  choose,
  compare,
  type Formula,
  get,
  literal,
  mapChildren,
  not,
  NULL,
  simple,
  TRUE,
} from './formula.ts';
import { answerInput } from './inputs.ts';
import type { Locals, Situation } from './situation.ts';

const MAX_OPTIONS = 300;

export function shown(situation: Situation, place: Place): Formula {
  const { block, scope, parent, key } = place;
  const make = (): Formula => all(parent ? shown(situation, parent) : TRUE, situation.formulaOf(block.when, scope));
  return situation.remember(`shown ${key}`, make, () => isShown(situation.world, place));
}

function entered(situation: Situation, place: FieldPlace): Formula {
  const { ground, world } = situation;
  return situation.input(answerKey(world, place), (planned) => answerInput(ground, world, place, planned));
}

/** A lookup holds its first suggestion, or free text if there is none, unless one of its extra options is taken. */
function lookedUp(situation: Situation, place: FieldPlace<LookupField>): Formula {
  const { block, scope } = place;
  const [take, query] = [get(entered(situation, place), 'take'), get(entered(situation, place), 'text')];
  const search = (expr: Expr): Expr =>
    expr.op === 'read' && expr.from === 'results' && expr.path[0] === block.call.id
      ? get({ op: 'local', name: 'found' }, ...expr.path.slice(1))
      : mapChildren(expr, search);
  const locals = { query, found: situation.result(block.call, scope) };
  const typed = block.freeText ? situation.formulaOf(block.freeText, scope, locals) : NULL;
  const suggested = block.options.reduceRight((otherwise, { from, value }) => {
    const list = from ? situation.formulaOf(search(from), scope, locals) : literal([null]);
    const first = situation.formulaOf(value, scope, { ...locals, item: get(list, 0), index: literal(0) });
    return choose(compare(get(list, 'length'), '>', literal(0)), first, otherwise);
  }, typed);
  const extra = block.extra.reduce(
    (otherwise, { value }, index) =>
      choose(compare(take, '==', literal(index)), situation.formulaOf(value, scope), otherwise),
    NULL,
  );
  return situation.roughly(place.key, choose(compare(take, '==', literal(TAKE.suggestion)), suggested, extra));
}

/** What a field holds while it is shown. */
export function answerOf(situation: Situation, place: FieldPlace): Formula {
  const { block, scope, info } = place;
  if (block.mirrors) return situation.formulaOf(block.mirrors, scope);
  if (block.type === 'botCheck') return situation.unknown(place.key, 'proof');
  if (isPlaceOf(place, 'lookup')) return lookedUp(situation, place);
  const { row: node } = info;
  if (!node) return entered(situation, place);
  const items = rowScopes(situation.world, place).map((row) => namedAnswer(situation, { node, row }, row, []));
  return situation.roughly(place.key, simple({ op: 'list', items }));
}

function namedAnswer(situation: Situation, named: Named, reader: Scope, path: string[]): Formula {
  const { world, leeway } = situation;
  const places = fieldsNamed(world, named);
  const [first] = places;
  if (!first) {
    const entries = Array.from(named.node.children, ([name, node]): [string, Formula] => [
      name,
      namedAnswer(situation, { ...named, node }, reader, []),
    ]);
    return situation.roughly(`group ${named.node.path.join('.')}${reader.suffix}`, simple({ op: 'object', entries }));
  }
  const now = namedValue(world, named, reader.screen);
  if (leeway) {
    const name = fullName(world, first);
    const isSet = leeway.actions.some(
      ({ action }) => (action.do === 'set' || action.do === 'clear') && action.target.from === 'answers',
    );
    if (!places.some(({ scope }) => leeway.screens.has(scope.screen.id)))
      return get(isSet ? situation.unknown(name, now) : literal(now), ...path);
  }
  return places.reduceRight(
    (otherwise, place) => {
      const { block, scope } = place;
      const whenClosed = leeway
        ? situation.unknown(`open ${scope.screen.id}`, false)
        : situation.milestone(MILESTONE.asked(block.id));
      const isAsked = all(isOpen(world, scope.screen) ? TRUE : whenClosed, shown(situation, place));
      if (block.type !== 'repeat' || path[0] !== 'length')
        return choose(isAsked, get(answerOf(situation, place), ...path), otherwise);
      return choose(
        isAsked,
        block.count ? situation.formulaOf(block.count, scope) : entered(situation, place),
        otherwise,
      );
    },
    get(literal(unanswered(first.block)), ...path),
  );
}

export function answerRead(situation: Situation, read: Read, scope: Scope): Formula {
  const named = resolveName(situation.world, read, scope);
  if (named) return namedAnswer(situation, named, scope, named.rest);
  return situation.unknown(`answers ${read.path.join('.')}`, readState(situation.world, read, scope));
}

/** Whether some option is on offer, and its value passes a test. */
export function offers(
  situation: Situation,
  options: readonly Option[],
  scope: Scope,
  test: (value: Formula) => Formula,
): Formula {
  const one = ({ when, value }: Option, locals: Locals): Formula =>
    all(situation.formulaOf(when, scope, locals), test(situation.formulaOf(value, scope, locals)));
  return any(
    ...options.map((option) => {
      if (!option.from) return one(option, {});
      const list = situation.formulaOf(option.from, scope);
      const params = ['option', 'position'];
      const arrow = {
        op: 'arrow' as const,
        params,
        body: one(option, { item: { op: 'local', name: 'option' }, index: { op: 'local', name: 'position' } }),
      };
      const items = list.op !== 'literal' ? undefined : isList(list.value) ? list.value : [];
      if (items && items.length <= MAX_OPTIONS) return any(...items.map((_, index) => applied(arrow, list, index)));
      return simple({ op: 'method', name: 'some', of: list, args: [arrow] });
    }),
  );
}

export function meetsRules(situation: Situation, { block, scope }: FieldPlace, value: Formula): Formula {
  const holds = (expr: Expr | undefined): Formula => situation.formulaOf(expr, scope, { value });
  return all(...(block.rules ?? []).map(({ when, test }) => any(not(holds(when)), holds(test))));
}

/** Whether a field would take an answer. Masks and patterns are left out. */
export function takes(situation: Situation, place: FieldPlace, value: Formula): Formula {
  const { block, scope } = place;
  const rules = meetsRules(situation, place, value);
  const isOptional = block.requiredWhen
    ? not(situation.formulaOf(block.requiredWhen, scope))
    : literal(block.optional === true);
  if (block.type === 'checkbox') return all(any(isOptional, value), rules);
  if (block.type === 'botCheck') return TRUE;
  const isList = ['checkboxes', 'quantities', 'file', 'repeat'].includes(block.type);
  const isEmpty = isList ? compare(get(value, 'length'), '==', literal(0)) : compare(value, '==', NULL);
  if (block.type === 'repeat') return any(isEmpty, rules);
  const within = (measured: Formula, min: Formula, max: Formula): Formula =>
    all(not(compare(measured, '<', min)), not(compare(measured, '>', max)));
  let limits = TRUE;
  if (block.type === 'number' || block.type === 'date') {
    const [min, max] = [situation.formulaOf(block.min ?? NULL, scope), situation.formulaOf(block.max ?? NULL, scope)];
    // Only a number or a date is on one side or the other of its kind.
    const some = literal(block.type === 'date' ? situation.ground.arrival.today : 0);
    limits = all(within(value, min, max), any(compare(value, '<', some), compare(value, '>=', some)));
  } else if (isTyped(block)) {
    const [min, max] = [
      lengthLimit(situation.world, block, 'minLength'),
      lengthLimit(situation.world, block, 'maxLength'),
    ];
    const length = get(value, 'length');
    limits = all(
      compare(length, '>=', literal(min ?? 1)),
      max === undefined ? TRUE : compare(length, '<=', literal(max)),
    );
  } else if (block.type === 'file') {
    limits = within(get(value, 'length'), literal(block.min), literal(block.max));
  } else if (block.type === 'quantities') {
    limits = offers(situation, block.options, scope, () => TRUE);
  } else if ('options' in block && block.type !== 'lookup') {
    const isChosen = (option: Formula): Formula =>
      isList ? simple({ op: 'method', name: 'includes', of: value, args: [option] }) : compare(value, '==', option);
    limits = offers(situation, block.options, scope, isChosen);
  }
  const mustChoose = block.type === 'lookup' && block.chooseWhen;
  const mayBeEmpty = mustChoose ? all(isEmpty, not(situation.formulaOf(mustChoose, scope))) : isEmpty;
  return any(all(isOptional, mayBeEmpty), all(not(isEmpty), limits, rules));
}

/** Whether a field lets its step be submitted. */
export function isSettled(situation: Situation, place: FieldPlace): Formula {
  return any(not(shown(situation, place)), takes(situation, place, answerOf(situation, place)));
}
