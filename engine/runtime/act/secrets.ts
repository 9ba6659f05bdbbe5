import { liveValue } from '../model/answers.ts';
import type { FieldPlace } from '../model/places.ts';
import { scopesOf } from '../model/scopes.ts';
import { entryOf } from '../model/shown.ts';
import type { World } from '../model/world.ts';
import { required, type ScreenInfo, type StepInfo } from '../program/outline.ts';
import { rowOf, type Secret } from '../state/state.ts';
import { allTasks, updateTask } from './tasks.ts';

/** Each of these fields in every row, those that have gone but still hold something included. */
function placesOf(world: World, ids: readonly string[]): FieldPlace[] {
  const { entries, secrets } = world.store.state;
  return ids.flatMap((id) => {
    const info = required(world.outline.blocks, id);
    const held = Object.keys({ ...rowOf(entries, info.step.screen.id), ...secrets });
    const keys = new Set([
      ...scopesOf(world, info).map(({ suffix }) => id + suffix),
      ...held.filter((key) => key.startsWith(`${id}@`)),
    ]);
    return [...keys].flatMap((key) => world.places.fieldAt(key) ?? []);
  });
}

function wipe(world: World, place: FieldPlace, secret: Secret | undefined): void {
  world.store.setEntry(place.scope.screen.id, place.key, undefined);
  world.store.setRow('secrets', place.key, secret);
  world.store.setRow('flagged', place.key, undefined);
}

/** A sensitive answer is never watched, so a new one has to reopen the steps that send it by other means. */
export function reenterSecret(world: World, place: FieldPlace): void {
  world.store.setRow('secrets', place.key, undefined);
  for (const { id } of world.outline.senders.get(place.block.id) ?? []) {
    world.store.setRow('submitted', id, undefined);
    const running = allTasks(world).find((task) => task.step === id && task.progress);
    if (running?.progress) updateTask(world, running, { progress: { ...running.progress, isTorn: true } });
  }
}

/** An answer that a later step may send too is marked as sent, but held in memory for it. */
export function wipeSentSecrets(world: World, step: StepInfo): void {
  const places = placesOf(world, step.step.sends);
  const answered = places.filter((place) => liveValue(world, place) !== null);
  for (const place of places) {
    const secret = answered.includes(place) ? { sentBy: step.id } : undefined;
    if (step.step.wipes.includes(place.block.id)) wipe(world, place, secret);
    else if (secret) world.store.setRow('secrets', place.key, secret);
  }
}

function canLeadTo(from: ScreenInfo, to: ScreenInfo): boolean {
  const earlier = new Set([to]);
  for (const screen of earlier) for (const before of screen.before) earlier.add(before);
  return earlier.has(from);
}

/** Wipes what was held for later steps, once the visitor is on a way that leads to none of them. */
export function wipeHeldSecrets(world: World, at: ScreenInfo): void {
  for (const [key, secret] of Object.entries(world.store.state.secrets)) {
    const place = world.places.fieldAt(key);
    const sender = 'sentBy' in secret && world.outline.steps.get(secret.sentBy);
    if (!place || !sender || !entryOf(world, place)) continue;
    const later = (world.outline.senders.get(place.block.id) ?? []).filter(({ rank }) => rank > sender.rank);
    if (at.screen.main && !later.some(({ screen }) => !screen.screen.main || canLeadTo(at, screen)))
      wipe(world, place, secret);
  }
}

/** Without a surface, everywhere. */
export function wipeSecretsOn(world: World, surface?: ScreenInfo): void {
  const ids = [...world.outline.blocks].flatMap(([id, { block, step }]) =>
    'sensitive' in block && (!surface || step.screen === surface) ? [id] : [],
  );
  for (const place of placesOf(world, ids)) wipe(world, place, undefined);
}

/** For a step that has to run again: marks the answers that it has wiped as lost, and gives their fields. */
export function askForSecretsAgain(world: World, step: StepInfo): FieldPlace[] {
  const wiped = placesOf(world, step.step.sends).filter((place) => {
    const secret = rowOf(world.store.state.secrets, place.key);
    return secret && 'sentBy' in secret && !entryOf(world, place);
  });
  for (const place of wiped) world.store.setRow('secrets', place.key, { lost: true });
  return wiped;
}
