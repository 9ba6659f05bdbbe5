import { worldAt } from '../../../engine/explain/moment.ts';
import { createEngine } from '../../../engine/runtime/engine.ts';
import type { Effect, VisitorEvent } from '../../../engine/runtime/events.ts';
import { attachmentsOf } from '../../../engine/runtime/fields/files.ts';
import type { CompiledJourney } from '../../../engine/runtime/index.ts';
import { rowOf, type State } from '../../../engine/runtime/state/state.ts';
import type { Renames } from '../edits/rename/migration.ts';
import type { Moment, Run } from './contract.ts';

/** A visit as a reload would take it up in another version, but with its sensitive answers. */
export function carried(state: State, from: Run, to: Run, renames?: Renames): State {
  const saved = createEngine(from.journey, from.config).save(state);
  const needsMigration = renames && to.journey.program.version === from.journey.program.version;
  const engine = createEngine(needsMigration ? withMigration(to.journey, renames) : to.journey, to.config);
  const restored = engine.restore(saved);
  const { blocks } = engine.world(restored).outline;
  const entries = { ...restored.entries };
  const secrets = { ...restored.secrets };
  const kept = Object.values(state.entries).flatMap((table) => Object.entries(table));
  const found = kept.flatMap(([key, entry]) => {
    const info = blocks.get(key.split('@')[0] ?? '');
    return info && 'sensitive' in info.block ? [{ key, entry, screen: info.step.screen.id }] : [];
  });
  for (const { key, entry, screen } of found) entries[screen] = { ...entries[screen], [key]: entry };
  const isBack = (key: string): boolean => !rowOf(state.secrets, key) && found.some((each) => each.key === key);
  return { ...restored, entries, secrets: Object.fromEntries(Object.entries(secrets).filter(([key]) => !isBack(key))) };
}

/** The author's own answers follow a rename, whether or not visitors' will. */
function withMigration(journey: CompiledJourney, renames: Renames): CompiledJourney {
  const version = journey.program.version + 1;
  const migration = { version, drop: [], rename: {}, map: [], askAgain: [], renameSteps: {}, ...renames };
  return { ...journey, program: { ...journey.program, version, migrations: [migration] } };
}

/** An arrival closes every dialog, which would hide the one that is being edited. */
export function withDialogsOf(old: State, arrived: State, { program }: CompiledJourney): State {
  const dialogs = old.dialogs.filter((id) => program.dialogs?.some(({ step }) => step === id));
  if (dialogs.length === 0 || arrived.screen !== old.screen) return arrived;
  const entries = Object.entries(old.entries).filter(([id]) => dialogs.includes(id));
  return { ...arrived, dialogs, entries: { ...arrived.entries, ...Object.fromEntries(entries) } };
}

/** The requests and timers that the page was still waiting for after these moments. */
export function unfinished(moments: readonly Moment[]): Effect[] {
  const waiting = new Map<number, Effect>();
  for (const { event, before, effects } of moments) {
    if (before.pageId === '') waiting.clear();
    if (event.type === 'reply') waiting.delete(event.request);
    if (event.type === 'timer') waiting.delete(event.timer);
    for (const effect of effects) {
      if (effect.type === 'request' || effect.type === 'timer') waiting.set(effect.id, effect);
      if (effect.type === 'cancel') waiting.delete(effect.id);
    }
  }
  return [...waiting.values()];
}

/**
 * What ends the uploads that were running after the `past` moments, whose bytes are no longer held. Each ends as it did
 * in the `whole` visit, or else is cancelled.
 */
export function uploadEndings(past: readonly Moment[], whole: readonly Moment[]): VisitorEvent[] {
  const last = past.at(-1);
  if (!last) return [];
  const world = worldAt(last.run, last.after);
  const later = whole.slice(past.length).map(({ event }) => event);
  const keys = new Set(past.flatMap(({ event }) => (event.type === 'attach' ? event.key : [])));
  return [...keys].flatMap((key) => {
    const place = world.places.fieldAt(key);
    const running = place ? attachmentsOf(world, place).filter(({ status }) => status === 'sending') : [];
    return running.map(({ ref }): VisitorEvent => {
      const ending = later.find((event) => event.type === 'uploaded' && event.ref === ref && event.status === 201);
      return ending?.type === 'uploaded'
        ? { type: 'uploaded', key, ref, status: ending.status, body: ending.body }
        : { type: 'detach', key, ref };
    });
  });
}
