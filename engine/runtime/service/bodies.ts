import { type Json, type JsonObject, member } from '../../expression/json.ts';
import type { HttpRequest } from '../events.ts';
import { fullName, isPresent, liveValue } from '../model/answers.ts';
import { type FieldPlace, isFieldPlace, type Scope } from '../model/places.ts';
import { valueOf } from '../model/reading.ts';
import { readableResult } from '../model/results.ts';
import { scopesOf } from '../model/scopes.ts';
import { rowIds, rowScopes } from '../model/shown.ts';
import type { World } from '../model/world.ts';
import type { Call, StoreService } from '../program/actions.ts';
import { type BlockInfo, required, type StepInfo } from '../program/outline.ts';
import { saveState } from '../saving/save.ts';
import { rowOf } from '../state/state.ts';
import { offerSlot } from './offers.ts';
import { type Claim, type Submission, toldKey } from './wire.ts';

function presentPlaces(world: World, info: BlockInfo): FieldPlace[] {
  const places = scopesOf(world, info).map((scope) => world.places.of(info.block, scope));
  return places.filter(isFieldPlace).filter((place) => isPresent(world, place));
}

/** Those that a `store` names, by full name. */
export function sensitiveAnswers(world: World, { service }: Call): JsonObject {
  const ids = service?.kind === 'store' ? service.sensitive : [];
  const places = ids.flatMap((id) => presentPlaces(world, required(world.outline.blocks, id)));
  const answers = places.map((place): [string, Json] => [fullName(world, place), liveValue(world, place)]);
  return Object.fromEntries(answers.filter(([, value]) => value !== null));
}

/** The server knows a row by its position. */
function positionsOf(world: World, { row }: Scope): string {
  return row ? `${positionsOf(world, row.of.scope)}@${rowIds(world, row.of).indexOf(row.id)}` : '';
}

function claimOf(world: World, slot: string): Claim {
  const { results, failures } = world.store.state;
  const result = rowOf(results, slot);
  const value = readableResult(world, slot);
  const failed = rowOf(failures, slot);
  return {
    value,
    ...(result?.proof && (value !== null || result.value === null) && { proof: result.proof }),
    ...(failed && { failure: { count: failed.count, kind: failed.error.kind, status: failed.error.status } }),
  };
}

function resultClaims(world: World, { calls }: StoreService): [string, Claim][] {
  return calls.flatMap(({ id, row }): [string, Claim][] => {
    if (row === undefined) return [[id, claimOf(world, id)]];
    const rows = presentPlaces(world, required(world.outline.blocks, row)).flatMap((place) => rowScopes(world, place));
    return rows.map((scope) => [id + positionsOf(world, scope), claimOf(world, id + scope.suffix)]);
  });
}

function searchClaims(world: World): [string, Claim][] {
  return [...world.outline.blocks.values()]
    .filter(({ block }) => block.type === 'lookup' && block.call.relay && !block.sensitive)
    .flatMap((info) => presentPlaces(world, info))
    .filter((place) => liveValue(world, place) !== null)
    .map((place) => [fullName(world, place), claimOf(world, offerSlot(place.key))]);
}

function submissionOf(world: World, step: StepInfo, call: Call, store: StoreService, answers: Json): Submission {
  const { visit, today } = world.store.state;
  const scope = world.places.screenScope(step.screen);
  return {
    version: world.program.version,
    step: step.id,
    answers: answers as JsonObject,
    sensitive: sensitiveAnswers(world, call),
    visit: { id: visit.id, locale: visit.locale, today, start: visit.start },
    told: Object.fromEntries(store.told.map((read) => [toldKey(read), valueOf(world, read, scope)])),
    results: Object.fromEntries(resultClaims(world, store)),
    searches: Object.fromEntries(searchClaims(world)),
  };
}

/** The request as the journey's own server takes it. Its `data` stays what the journey means to send. */
export function withServiceBody(world: World, step: StepInfo, call: Call, request: HttpRequest): HttpRequest {
  const { service } = call;
  if (!service) return request;
  const body =
    service.kind === 'store'
      ? submissionOf(world, step, call, service, request.data)
      : { to: member(request.data, 'to'), visit: JSON.parse(saveState(world, world.store.state)) as Json };
  return { ...request, body: JSON.stringify(body) };
}
