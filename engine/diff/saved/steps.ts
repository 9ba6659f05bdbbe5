import { createEngine } from '../../runtime/engine.ts';
import { watchesOf } from '../../runtime/model/watches.ts';
import type { Call } from '../../runtime/program/actions.ts';
import { required } from '../../runtime/program/outline.ts';
import type { CompiledJourney, Step } from '../../runtime/program/program.ts';
import { BLANK_STATE } from '../../runtime/state/state.ts';
import { formula } from '../inventory/item.ts';
import { code, listed, sentence } from '../markdown.ts';
import type { Comparison } from '../match/compare.ts';
import { callsIn } from './calls.ts';
import type { Hazard } from './hazard.ts';
import type { Liveness } from './liveness.ts';
import { meaningOf, readsOf } from './meaning.ts';

/** The answers that can read differently after a restore, and the new ones that stay empty until they are edited. */
export interface Answers {
  unsettled: Set<string>;
  idle: Set<string>;
}

/** A screen or section that both versions have. */
export interface Kept {
  name: string;
  was: Step;
  is: Step;
  screen: string;
}

/** The runtime's own keys, under which a saved visit holds what each step watched. */
function watchKeysOf(journey: CompiledJourney): (step: Step) => string[] {
  const world = createEngine(journey).world(BLANK_STATE);
  return ({ step }) =>
    watchesOf(world, required(world.outline.steps, step))
      .map(({ key }) => key)
      .filter((key) => !key.startsWith('watch '));
}

const nameIn = (key: string): string => key.replace(/^\w+ /, '');
const readIn = (key: string): string => `${key.startsWith('result ') ? 'results' : 'answers'}.${nameIn(key)}`;
const requests = (calls: Call[]): string => `request ${listed(calls.map(({ id }) => code(id)))}`;

function staleResults(name: string, was: Step, is: Step, { before, after, retyped }: Comparison): string[] {
  const earlier = new Map(callsIn(was.submit).map((call) => [call.id, call]));
  const added = callsIn(is.submit).filter(({ id }) => !earlier.has(id));
  const reshaped = callsIn(is.submit).filter(({ id, result }) => {
    const isRewritten = meaningOf(earlier.get(id)?.result, before.program) !== meaningOf(result, after.program);
    return earlier.has(id) && (isRewritten || retyped(id).length > 0);
  });
  const past = `visitors who have completed ${name}`;
  return [
    ...(added.length > 0 ? [`${past} do not make the new ${requests(added)}, so its result is empty for them`] : []),
    ...(reshaped.length > 0 ? [`${past} keep the result of ${requests(reshaped)} in its old form`] : []),
  ];
}

function consequenceOf({ submit }: Step): string {
  const calls = callsIn(submit);
  const writes = calls.filter(({ retry }) => !retry);
  if (writes.length > 0) return `, which **sends ${requests(writes)} a second time**`;
  return calls.length > 0 ? `, which repeats ${requests(calls)}` : '';
}

/** `steps` are the screens and sections of both versions, in the order in which they are completed. */
export function stepHazards(
  steps: Kept[],
  comparison: Comparison,
  journeys: { before: CompiledJourney; after: CompiledJourney },
  { unsettled, idle }: Answers,
  liveness: Liveness,
): Hazard[] {
  const [keysBefore, keysAfter] = [watchKeysOf(journeys.before), watchKeysOf(journeys.after)];
  const voided = new Set<string>();
  const isUnsettled = (key: string): boolean =>
    key.startsWith('result ')
      ? voided.has(nameIn(key))
      : [...unsettled].some((name) => `${name}.`.startsWith(`${nameIn(key)}.`));

  function reasonOf(was: Step, is: Step, screen: string): string | undefined {
    if (was.step !== is.step) return `it is renamed ${code(is.step)}`;
    const [old, now] = [keysBefore(was), keysAfter(is)];
    const keys = [
      ...old.filter((key) => !now.includes(key) || isUnsettled(key) || liveness.differsAt(screen, readIn(key))),
      ...now.filter((key) => !old.includes(key) && !idle.has(nameIn(key))),
    ];
    const lists = [...is.watch, ...was.watch.slice(is.watch.length)].filter((expr, at) => {
      const meaning = meaningOf(was.watch[at], comparison.before.program);
      const readsUnsettled = [
        ...[...unsettled].map((name) => `answers.${name}`),
        ...[...voided].map((id) => `results.${id}`),
      ].some((read) => meaning.includes(read));
      const readsUpset = readsOf(expr, comparison.after.program).some((read) => liveness.differsAt(screen, read));
      return readsUnsettled || readsUpset || meaning !== meaningOf(is.watch[at], comparison.after.program);
    });
    const names = [
      ...keys.map((key) => code(readIn(key))),
      ...is.sends.filter((id) => !was.sends.includes(id) && !idle.has(id)).map((id) => code(`answers.${id}`)),
      ...lists.map(formula),
    ];
    return names.length === 0 ? undefined : `what it sends or watches has changed (${listed(names)})`;
  }

  return steps.flatMap(({ name, was, is, screen }): Hazard[] => {
    const { step } = was;
    const reason = 'final' in was && was.final ? undefined : reasonOf(was, is, screen);
    const stale = was.step === is.step ? staleResults(name, was, is, comparison) : [];
    const hazards = stale.map((text): Hazard => ({ kind: 'result-stale', step, text: sentence(text) }));
    if (!reason) return hazards;
    for (const { id } of callsIn(was.submit)) voided.add(id);
    const text = `visitors who have completed ${name} ${was.step === is.step ? 'may have to' : 'must'} submit it again${consequenceOf(is)}, because ${reason}`;
    return [{ kind: 'step-repeated', step, text: sentence(text) }, ...hazards];
  });
}
