import { isSame } from '../../expression/json.ts';
import { type Migration, since } from '../../runtime/migrations/migration.ts';
import { nameIn, stepAfter } from '../../runtime/migrations/names.ts';
import type { Field } from '../../runtime/program/blocks.ts';
import { isField } from '../../runtime/program/outline.ts';
import type { Program } from '../../runtime/program/program.ts';
import { code, sentence } from '../markdown.ts';
import type { Comparison } from '../match/compare.ts';
import { lossesIn, type Release } from './losses.ts';
import { asWritten, blankMigration, mended, type WrittenMigration } from './mend.ts';
import { migrationSentences } from './tell.ts';

export interface MigrationReview {
  /** What the new migrations do, in sentences. */
  told: string[];
  /** Why the new version must not be released as it is, in sentences. */
  faults: string[];
  /** The migration that would mend the losses. It `replaces` the one of its version, or else is added. */
  mend?: { migration: WrittenMigration; replaces: boolean };
}

function historyFaults(before: Program, after: Program): string[] {
  const released = before.migrations ?? [];
  const kept = (after.migrations ?? []).filter(({ version }) => version <= before.version);
  const at = (list: Migration[], version: number): Migration | undefined =>
    list.find((each) => each.version === version);
  const advice = 'put it back as it was, and make the change in a new version';
  return [
    ...(after.version < before.version
      ? [`the version goes down from ${before.version} to ${after.version}: undo a release in a new, higher version`]
      : []),
    ...released.flatMap((migration) => {
      const now = at(kept, migration.version);
      if (now && isSame(asWritten(now), asWritten(migration))) return [];
      return `the migration of version ${migration.version} is ${now ? 'edited' : 'removed'}, though it has been released: ${advice}`;
    }),
    ...kept
      .filter(({ version }) => !at(released, version))
      .map(
        ({ version }) =>
          `the new migration has version ${version}, which has been released, so today's answers would not go through it: give it, and the journey, version ${before.version + 1}`,
      ),
  ];
}

function renamedSteps({ screens, blocks }: Comparison, { migrations }: Release): Migration['renameSteps'] {
  const pairs = [...screens.afterOf, ...[...blocks.afterOf].map(([was, is]) => [was.block, is.block] as const)];
  const ids = pairs.flatMap(([was, is]) =>
    'step' in was && 'step' in is ? [[stepAfter(migrations, was.step), is.step] as const] : [],
  );
  return Object.fromEntries(ids.filter(([from, to]) => from !== to));
}

/** Whether the answers that the old version stored come through to the new. */
export function judgeMigrations(before: Program, after: Program, comparison: Comparison): MigrationReview {
  const migrations = since(after, before.version);
  const told = migrations.flatMap(migrationSentences);
  if (before.id !== after.id) {
    const fault = `answers are stored under the journey's id, so none is found once it is ${code(after.id)}: keep ${code(before.id)}, or release this as another journey`;
    return { told, faults: [sentence(fault)] };
  }
  const likelyNames = new Map(
    [...comparison.blocks.afterOf].flatMap(([{ block: was }, { block: is }]) =>
      isField(was) && isField(is) ? [[was.id, nameIn(is.id)] as const] : [],
    ),
  );
  const release: Release = { before, after, migrations, likelyName: ({ id }: Field) => likelyNames.get(id) };
  const losses = lossesIn(release).map(
    ({ name, why }) => `stored answers to ${code(name)} would be lost, because it ${why}`,
  );
  const faults = [...new Set([...historyFaults(before, after), ...losses])].map(sentence);
  if (losses.length === 0) return { told, faults };

  const version = Math.max(after.version, before.version + 1);
  const written = migrations.find((each) => each.version === version);
  const earlier = { ...release, migrations: migrations.filter((each) => each !== written) };
  const draft = written ?? blankMigration(version);
  const renameSteps = { ...renamedSteps(comparison, earlier), ...draft.renameSteps };
  return {
    told,
    faults,
    mend: { migration: asWritten(mended({ ...draft, renameSteps }, earlier)), replaces: written !== undefined },
  };
}
