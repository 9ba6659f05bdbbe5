import { findField } from '../runtime/act/problems.ts';
import { errorOf, faultOf } from '../runtime/fields/validity.ts';
import { isFieldPlace, isPlaceOf, type FieldPlace } from '../runtime/model/places.ts';
import { textOf } from '../runtime/model/reading.ts';
import { isBroken } from '../runtime/model/step-rules.ts';
import { questionsOf } from '../runtime/model/steps.ts';
import { routeFrom } from '../runtime/model/way.ts';
import type { World } from '../runtime/model/world.ts';
import { required, type ScreenInfo, type StepInfo } from '../runtime/program/outline.ts';
import type { RefusalError, Submission } from '../runtime/service/wire.ts';
import { errorAt, fieldError, stepError } from './errors.ts';
import { type IsSigned, offerError } from './proofs.ts';
import { submitFault } from './submits.ts';

export const MAX_ERRORS = 50;

export interface Evidence {
  submission: Submission;
  isSigned: IsSigned;
  /** The ids of the results that the server needs and signs. */
  signed: ReadonlySet<string>;
}

function faultError(world: World, place: FieldPlace): RefusalError {
  world.store.setRow('flagged', place.key, true);
  return fieldError(world, place, errorOf(world, place)?.message ?? '');
}

function stepErrors(world: World, step: StepInfo, evidence: Evidence): RefusalError[] {
  const errors: RefusalError[] = [];
  for (const place of questionsOf(world, step)) {
    if (errors.length >= MAX_ERRORS) break;
    if (!isFieldPlace(place)) errors.push(...stepErrors(world, place.info.step, evidence));
    else if (faultOf(world, place) !== null) errors.push(faultError(world, place));
    else if (isPlaceOf(place, 'lookup')) {
      const error = offerError(world, place, evidence.submission, evidence.isSigned);
      if (error) errors.push(error);
    }
  }
  if (errors.length > 0) return errors;
  const scope = world.places.screenScope(step.screen);
  const rule = step.step.rules?.find((each) => isBroken(world, step, each));
  if (rule) {
    const place = rule.focus && 'name' in rule.focus ? findField(world, scope, rule.focus) : undefined;
    return [errorAt(world, step, place, textOf(world, rule.message, scope))];
  }
  const fault = submitFault(world, step, evidence.signed);
  return fault ? [fault] : [];
}

/** Follows the answers from the start, as far as `end` or the first screen that would have kept the visitor. */
export function followWay(
  world: World,
  end: ScreenInfo,
  evidence: Evidence,
): { reached: ScreenInfo; errors: RefusalError[] } {
  const { screens, steps } = world.outline;
  let reached = required(screens, world.store.state.visit.start);
  for (;;) {
    const step = required(steps, reached.id);
    const errors = stepErrors(world, step, evidence);
    if (errors.length > 0 || reached === end) return { reached, errors };
    const route = routeFrom(world, reached);
    const next = route && 'go' in route ? required(screens, route.go) : undefined;
    if (route && 'stay' in route) {
      const scope = world.places.screenScope(reached);
      const place = route.field === undefined ? undefined : findField(world, scope, { name: route.field });
      return { reached, errors: [errorAt(world, step, place, textOf(world, route.stay, scope))] };
    }
    const isAstray = !next || (next !== end && (next.screen.next.length === 0 || next.order > end.order));
    if (isAstray) return { reached, errors: [stepError(world, step)] };
    reached = next;
  }
}
