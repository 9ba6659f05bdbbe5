import type { Expr } from '../../expression/ast.ts';
import { isSent } from '../../runtime/fields/validity.ts';
import { type FieldPlace, isFieldPlace, type Place, type Scope } from '../../runtime/model/places.ts';
import { rowScopes } from '../../runtime/model/shown.ts';
import { isUpToDate } from '../../runtime/model/steps.ts';
import { currentScreen } from '../../runtime/model/way.ts';
import type { World } from '../../runtime/model/world.ts';
import type { Action } from '../../runtime/program/actions.ts';
import type { Block } from '../../runtime/program/blocks.ts';
import { required, type ScreenInfo, type StepInfo } from '../../runtime/program/outline.ts';
import { pressActionsOf } from '../controls.ts';
import { isEverywhere, type Survey } from '../survey.ts';
import { answerOf, isSettled, shown } from './answers.ts';
import { all, any, choose, FALSE, type Formula, not, TRUE } from './formula.ts';
import type { Leeway, Locals, Situation } from './situation.ts';

/** Something that has to hold for a visitor to get past a screen. */
export type Demand = { formula: Formula } & (
  { of: 'field'; place: FieldPlace } | { of: 'submit' | 'next'; step: StepInfo }
);

export const isBehind = (other: ScreenInfo, screen: ScreenInfo): boolean =>
  other === screen || (other.screen.main && other.order < screen.order && !other.screen.final && screen.screen.main);

/** A link, or a control of the shell, leads on only if it comes to one of these. */
export const isOnTheWay = ({ screen }: ScreenInfo): boolean => screen.final || (screen.main && !screen.openWhen);

/** What can still happen on the current screen, in the shell, in their dialogs, on their side trips, and on arriving at the screens that it leads to. */
export function leewayIn(world: World, survey: Survey): Leeway {
  const { actions } = survey;
  const here = currentScreen(world);
  const screens = new Set([here.id]);
  const opened = new Set<string>();
  const leadsTo = (id: string): string[] =>
    required(world.outline.screens, id).screen.next.flatMap((route) => ('go' in route ? [route.go] : []));
  for (const id of screens) {
    const dialogs = survey.dialogsOpenedBy((placed) => placed.spot.screen?.step === id || isEverywhere(placed));
    for (const dialog of dialogs) opened.add(dialog);
    const linked = actions.flatMap((placed) => {
      const { action, spot } = placed;
      const isHere = spot.screen?.step === id || isEverywhere(placed) || dialogs.has(spot.dialog?.step ?? '');
      return isHere && action.do === 'go' ? [action.screen] : [];
    });
    for (const other of [...linked, ...leadsTo(id)]) {
      const { main, openWhen } = required(world.outline.screens, other).screen;
      if (!main || openWhen) screens.add(other);
    }
  }
  // Coming back from anywhere is an arrival too.
  const canComeBack = actions.some(
    ({ action, spot, isOnArrival }) =>
      action.do === 'go' &&
      action.screen === here.id &&
      isOnArrival &&
      leadsTo(here.id).includes(spot.screen?.step ?? ''),
  );
  const { notice, tasks } = world.store.state;
  const canEnterAgain =
    notice?.retry?.kind === 'enter' ||
    Object.keys(tasks).length > 0 ||
    canComeBack ||
    [...screens].some((id) => id !== here.id && leadsTo(id).length > 0);
  return {
    screens: new Set([...screens, ...opened]),
    actions: actions.filter(({ spot, isOnArrival }) => {
      if (!spot.screen) return !spot.dialog || opened.has(spot.dialog.step);
      const id = spot.screen.step;
      if (id === here.id) return !isOnArrival || canEnterAgain;
      return screens.has(id) || (isOnArrival && leadsTo(here.id).includes(id));
    }),
  };
}

/** Every block of a screen, shown or not, in the rows that there are now. */
function placesOn(world: World, screen: ScreenInfo): Place[] {
  const within = (blocks: readonly Block[], scope: Scope): Place[] =>
    blocks.flatMap((block) => {
      const place = world.places.of(block, scope);
      if (!('blocks' in block)) return [place];
      const scopes = block.type === 'repeat' || block.type === 'each' ? rowScopes(world, place) : [scope];
      return [place, ...scopes.flatMap((inner) => within(block.blocks, inner))];
    });
  return within(screen.screen.blocks, world.places.screenScope(screen));
}

/** Whether running a list would come to an action of some kind. */
function comesTo(
  situation: Situation,
  actions: readonly Action[],
  scope: Scope,
  test: (action: Action) => Formula,
  locals?: Locals,
): Formula {
  const when = (action: { when?: Expr }): Formula => situation.formulaOf(action.when, scope, locals);
  const inside = (action: Action): Formula => {
    if (action.do === 'run') return comesTo(situation, action.actions, scope, test, action.value ? undefined : locals);
    if (action.do !== 'first') return test(action);
    return action.actions.reduceRight((otherwise, row) => choose(when(row), inside(row), otherwise), FALSE);
  };
  return any(...actions.map((action) => all(when(action), inside(action))));
}

/** A row that can be removed, or need never be added, stops nobody for good. */
function isOptionalRow(world: World, { scope: { row } }: Place): boolean {
  if (!row || row.of.block.type !== 'repeat') return false;
  const { min, count } = row.of.block;
  return count !== undefined || rowScopes(world, row.of).length > min || isOptionalRow(world, row.of);
}

/** What the current screen, or a dialog, asks of a visitor, in page order. */
export function demandsIn(situation: Situation, screen = currentScreen(situation.world)): Demand[] {
  const { world } = situation;
  const scope = world.places.screenScope(screen);
  const stops = (action: Action): Formula => {
    if (action.do === 'call' && (action.optional || action.background)) return FALSE;
    if (action.do !== 'call' || !action.call.ok) return action.do === 'stay' ? TRUE : FALSE;
    return not(situation.formulaOf(action.call.ok, scope, { reply: situation.reply(action.call) }));
  };
  const submitting = (step: StepInfo, isShown: Formula): Demand[] => {
    const { submit, submitWhen, rules = [] } = step.step;
    const holds = (condition: Expr | undefined): Formula => situation.formulaOf(condition, scope);
    const mayStart = all(holds(submitWhen), ...rules.map(({ when, test }) => any(not(holds(when)), holds(test))));
    const goesThrough = not(all(isShown, any(not(mayStart), comesTo(situation, submit, scope, stops))));
    // A step that is up to date need not run again.
    const formula = isUpToDate(world, step)
      ? any(situation.unknown(`${step.id} stands`, false), goesThrough)
      : goesThrough;
    return [{ of: 'submit', step, formula }];
  };
  const places = placesOn(world, screen);
  const fields = places
    .filter(isFieldPlace)
    .filter((place) => !isSent(world, place))
    .map((place): Demand => {
      const isRemoved = isOptionalRow(world, place) ? situation.unknown(`row ${place.scope.suffix}`, false) : FALSE;
      return { of: 'field', place, formula: any(isRemoved, isSettled(situation, place)) };
    });
  const sections = places.flatMap((place) =>
    place.block.type === 'section' ? submitting(place.info.step, shown(situation, place)) : [],
  );
  const step = required(world.outline.steps, screen.id);
  const movesOn = screen.screen.next.reduceRight((otherwise, route) => {
    const target = 'go' in route ? required(world.outline.screens, route.go) : undefined;
    const sendsBack = (action: Action): Formula => (action.do === 'go' && action.screen === screen.id ? TRUE : FALSE);
    const isSentBack = target && comesTo(situation, target.screen.onEnter, world.places.screenScope(target), sendsBack);
    return choose(
      situation.formulaOf(route.when, scope),
      'stay' in route ? FALSE : not(isSentBack ?? FALSE),
      otherwise,
    );
  }, TRUE);
  return [...fields, ...sections, ...submitting(step, TRUE), { of: 'next', step, formula: movesOn }];
}

/** Whether a control, an `onChange`, a dialog or the shell leads on from the current screen by itself. */
export function exitsIn(situation: Situation): Formula {
  const { world } = situation;
  const screen = currentScreen(world);
  const leadsOn = (action: Action): Formula =>
    action.do === 'leave' || (action.do === 'go' && !isBehind(required(world.outline.screens, action.screen), screen))
      ? TRUE
      : FALSE;
  const isWaiting = Object.keys(world.store.state.tasks).length > 0;
  const { survey } = situation.ground;
  const own = survey.dialogsOpenedBy(({ spot }) => spot.screen === screen.screen);
  const shells = survey.dialogsOpenedBy(isEverywhere);
  const elsewhere = survey.actions.map((placed) => {
    const { action, spot } = placed;
    const dialog = spot.dialog?.step ?? '';
    if (own.has(dialog)) return leadsOn(action);
    const isForward = action.do === 'go' && isOnTheWay(required(world.outline.screens, action.screen));
    // The shell's `onOpen` takes a reload to run again.
    return isForward && ((isEverywhere(placed) && !placed.isOnArrival) || shells.has(dialog)) ? leadsOn(action) : FALSE;
  });
  return any(
    ...elsewhere,
    isWaiting ? comesTo(situation, screen.screen.onEnter, world.places.screenScope(screen), leadsOn) : FALSE,
    ...placesOn(world, screen).map((place) => {
      const { block, scope } = place;
      const actions = [...pressActionsOf(block).flat(), ...('onChange' in block ? (block.onChange ?? []) : [])];
      if (actions.length === 0) return FALSE;
      const locals: Locals = isFieldPlace(place) ? { value: answerOf(situation, place) } : {};
      return all(shown(situation, place), comesTo(situation, actions, scope, leadsOn, locals));
    }),
  );
}
