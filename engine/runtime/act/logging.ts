import type { JsonObject } from '../../expression/json.ts';
import { faultOf } from '../fields/validity.ts';
import { fullName, isPresent } from '../model/answers.ts';
import type { FieldPlace } from '../model/places.ts';
import { figureOf, holds } from '../model/reading.ts';
import { shellScope } from '../model/surfaces.ts';
import type { World } from '../model/world.ts';
import type { StepInfo } from '../program/outline.ts';
import { isLoading } from '../state/task.ts';
import { fillRequest, withHeader } from './request.ts';
import { allTasks } from './tasks.ts';
import { setAlarm } from './timers.ts';
import { heldToken, withBearer } from './tokens.ts';

type EventType = 'action' | 'screen' | 'field' | 'busy' | 'error';

const NO_DETAILS = { data: null, valid: null, since: null, seconds: null, message: null, stack: null, url: null };

type Details = Partial<Record<keyof typeof NO_DETAILS, JsonObject[string]>>;

const isoTime = (ms: number): string => new Date(ms).toISOString();

function isLogging(world: World): boolean {
  const { logging } = world.program;
  return logging !== undefined && holds(world, logging.when, shellScope(world));
}

/** Sends an event at once, outside the queue of writes, and gives its request's id. No one hears of a failure. */
export function logEvent(
  world: World,
  type: EventType,
  name: string,
  step: StepInfo | null,
  details: Details = {},
): number | undefined {
  const call = world.program.logging?.call;
  if (!call || !isLogging(world)) return undefined;
  const { screen, pageId } = world.store.state;
  const path = world.outline.screens.get(screen)?.screen.path ?? '';
  const section = step && (step.section ?? step.screen.dialog) ? step.id : null;
  const event = { ...NO_DETAILS, type, name, screen, path, section, time: isoTime(world.now), ...details };
  const filled = fillRequest(world, call, shellScope(world), { locals: { event } });
  if (!filled) return undefined;
  const id = world.store.nextId();
  const keyed = call.retry ? filled : withHeader(filled, 'Idempotency-Key', `${pageId}-${id}`);
  const request = { ...withBearer(keyed, heldToken(world, call)), outlivesPage: true as const };
  world.effects.push({ type: 'request', id, request, timeoutMs: figureOf(world, call.timeoutMs) });
  return id;
}

export function logFieldAfterPause(world: World, { block, key }: FieldPlace): void {
  if (block.logAfterMs !== undefined && isLogging(world))
    setAlarm(world, 'log', key, figureOf(world, block.logAfterMs));
}

export function logField(world: World, place: FieldPlace): void {
  if (!isPresent(world, place)) return;
  logEvent(world, 'field', fullName(world, place), place.info.step, { valid: faultOf(world, place) === null });
}

/** Once for each change between waiting and not. */
export function logBusy(world: World): void {
  if (!world.program.logging) return;
  const since = world.store.state.busySince;
  if (allTasks(world).some(isLoading) === (since !== null)) return;
  world.store.setFact('busySince', since === null ? world.now : null);
  if (since === null) logEvent(world, 'busy', 'start', null);
  else logEvent(world, 'busy', 'end', null, { since: isoTime(since), seconds: (world.now - since) / 1000 });
}
