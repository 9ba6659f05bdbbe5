import type { Position } from '../compiler/finding.ts';
import type { Problem } from '../runtime/index.ts';
import { fullName } from '../runtime/model/answers.ts';
import { currentScreen, routeFrom } from '../runtime/model/way.ts';
import { listed } from '../scenario/failure.ts';
import { type Ground, unwatched } from './ground.ts';
import { readsIn } from './logic/formula.ts';
import { type Demand, demandsIn, exitsIn, leewayIn } from './logic/passing.ts';
import { firstImpossible } from './logic/refute.ts';
import { Situation } from './logic/situation.ts';
import { INPUT, type Plan } from './plan.ts';
import type { Rehearsal } from './rehearsal.ts';

/** Why a visit could not get past a screen. */
export interface Verdict {
  /** A dead end is proven. `empty` hangs on what a server lists, or on the day. `unsolved` may have a way on. */
  kind: 'dead end' | 'empty' | 'unsolved';
  /** The same for the same fault, however it was reached. */
  key: string;
  screen: string;
  message: string;
  position: Position | undefined;
  /** What the page says of it, if anything. */
  symptom: Problem | undefined;
  /** The position, among the screen's demands, of the one that is not met. */
  demand: number;
}

/** With `scope` "here", only what the visitor can still change is an input. */
export function situationOf(ground: Ground, rehearsal: Rehearsal, plan: Plan, scope: 'here' | 'anywhere'): Situation {
  const world = unwatched(rehearsal.world);
  const called = rehearsal.at.requests.map(({ call }) => call);
  return new Situation(ground, {
    world,
    plan,
    called,
    ...(scope === 'here' && { leeway: leewayIn(world, ground.survey) }),
  });
}

function culpritIn(situation: Situation, demands: readonly Demand[], { view }: Rehearsal): Demand | undefined {
  const shown = demands.find(
    (demand) => demand.of === 'field' && view.problems().some(({ key }) => key === demand.place.key),
  );
  return shown ?? demands.find(({ formula }) => situation.now(formula) !== true) ?? demands.at(-1);
}

/** The calls whose replies a choice takes its options from, and whether the schema plainly allows the latest. */
function suppliersOf(ground: Ground, rehearsal: Rehearsal, demand: Demand): { id: string; isAllowed: boolean }[] {
  if (demand.of !== 'field' || !('options' in demand.place.block)) return [];
  const situation = situationOf(ground, rehearsal, {}, 'anywhere');
  const lists = demand.place.block.options.flatMap(({ from }) =>
    from ? [situation.formulaOf(from, demand.place.scope)] : [],
  );
  return [...new Set(situation.called)].flatMap((id) => {
    const reads = lists.flatMap(readsIn).filter(({ path }) => path[0] === INPUT.reply(id));
    const body = rehearsal.at.requests.findLast(({ call }) => call === id)?.reply.body ?? null;
    const isAllowed = reads.some(({ path }) => ground.shapeOf(id).vouchesFor(body, path.slice(1)));
    return reads.length > 0 ? [{ id, isAllowed }] : [];
  });
}

/** Whether the demand that is not met, or another on the same answers, reads today's date. */
export function hangsOnToday(ground: Ground, rehearsal: Rehearsal, { demand }: Verdict): boolean {
  const reads = demandsIn(situationOf(ground, rehearsal, {}, 'anywhere')).map(({ formula }) => readsIn(formula));
  const own = new Set(reads[demand]?.map(({ path }) => path[0]).filter((key) => key !== INPUT.arrival));
  return reads
    .filter((some, index) => index === demand || some.some(({ path }) => own.has(path[0])))
    .some((some) => some.some(({ path }) => path[0] === INPUT.arrival && path[1] === 'today'));
}

function faultOfField(label: string, isProven: boolean, hasOptions: boolean): string {
  if (!hasOptions) return `${label} must be answered, but has no option on offer.`;
  return isProven
    ? `No answer to ${label} can be accepted.`
    : `No valid answer to ${label} was found, though there may be one.`;
}

export function judge(ground: Ground, rehearsal: Rehearsal, plan: Plan): Verdict {
  const { view, screen, at } = rehearsal;
  const situation = situationOf(ground, rehearsal, plan, 'here');
  const { world, inputs } = situation;
  const demands = demandsIn(situation);
  const proven = firstImpossible([{ formula: exitsIn(situation) }], inputs) && firstImpossible(demands, inputs);
  const culprit = proven ?? culpritIn(situation, demands, rehearsal);
  const failed = Object.keys(at.state.failures);
  const cause =
    failed.length > 0 && !view.notice()?.canRetry
      ? ` The call ${listed(failed)} has failed, and nothing offers to try again.`
      : '';
  const verdict = (
    key: string,
    message: string,
    position: Position | undefined,
    symptom: Problem | undefined,
    kind?: Verdict['kind'],
  ): Verdict => {
    const settled = kind ?? (proven ? 'dead end' : 'unsolved');
    return {
      kind: settled,
      key: `${settled} ${screen} ${key}`,
      screen,
      message: message + (proven ? cause : ''),
      position,
      symptom,
      demand: demands.findIndex((each) => each === culprit),
    };
  };

  if (culprit?.of === 'field') {
    const { block, key } = culprit.place;
    const field = view.block(key);
    const hasOptions = !field || !('options' in field) || field.type === 'lookup' || field.options.length > 0;
    const symptom = view.problems().find((problem) => problem.key === key);
    const fault = faultOfField(`"${fullName(world, culprit.place)}"`, proven !== undefined, hasOptions);
    const position = ground.sourceMap.fields.get(block.id);
    const suppliers = hasOptions ? [] : suppliersOf(ground, rehearsal, culprit);
    const ids = suppliers.map(({ id }) => id);
    if (ids.length > 0 && !ids.some((id) => failed.includes(id))) {
      const message = `If the reply to ${listed(ids)} lists nothing that suits, ${fault}`;
      return suppliers.some(({ isAllowed }) => isAllowed)
        ? verdict(`${block.id} reply`, `${message} Its schema allows such a reply.`, position, symptom)
        : verdict(block.id, message, position, symptom, 'empty');
    }
    return verdict(
      `${block.id} ${String(proven && cause !== '')}`,
      fault + (hasOptions && symptom ? ` The page says: ${listed([symptom.message])}` : ''),
      position,
      symptom,
    );
  }

  const symptom = view.problems()[0];
  const route = culprit?.of === 'next' ? routeFrom(world, currentScreen(world)) : undefined;
  const position = (
    ground.sourceMap.conditions.find(({ uses }) => route?.when && uses.includes(route.when)) ??
    ground.sourceMap.screens.find(({ id }) => id === screen)
  )?.position;
  const what =
    culprit?.of === 'submit'
      ? `${(culprit.step.step.rules ?? culprit.step.step.submitWhen) ? '"rules", "submitWhen" or ' : ''}"submit" of "${culprit.step.id}" stops the visitor`
      : route && 'go' in route
        ? `"next" leads to "${route.go}", which sends the visitor back`
        : '"next" stays';
  const message = proven
    ? `Whatever is answered here, ${what}.`
    : 'No answer or reply that leads on was found, though there may be one.';
  return verdict(
    `${culprit?.of ?? ''} ${culprit?.step.id ?? ''}`,
    message + (symptom ? ` The page says: ${listed([symptom.message])}` : ''),
    position,
    symptom,
  );
}
