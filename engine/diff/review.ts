import { originsOf } from '../compiler/origins.ts';
import { loadSource } from '../compiler/source/index.ts';
import { since } from '../runtime/migrations/migration.ts';
import { outlineOf } from '../runtime/program/outline.ts';
import { fileChanges } from './files.ts';
import { compare, type Traced } from './match/compare.ts';
import { judgeMigrations, type MigrationReview } from './migrations/judge.ts';
import { migratedProgram } from './migrations/migrated-program.ts';
import type { Hazard } from './saved/hazard.ts';
import { hazardsIn } from './saved/hazards.ts';
import { scenarioChanges } from './scenarios.ts';
import { changesIn } from './tell/changes.ts';
import type { Change } from './tell/remark.ts';
import { translationChanges } from './translations.ts';
import type { Version } from './version.ts';

export interface Review {
  changes: Change[];
  scenarios: ReturnType<typeof scenarioChanges>;
  savedVisits: Hazard[];
  migrations: MigrationReview;
}

function traced({ files, types, journey: { program } }: Version): Traced {
  const { journey } = loadSource(files);
  if (!journey) throw new Error('The journey changed while it was being compared. Try again.');
  return [program, outlineOf(program), originsOf(journey, program), types.results];
}

/** The hazards that are left once a saved visit has gone through the new migrations. */
function hazardsAfterMigrating(before: Version, after: Version, [older, newer]: [Traced, Traced]): Hazard[] {
  const program = migratedProgram(older[0], since(newer[0], older[0].version));
  const comparison = compare([program, outlineOf(program), older[2], older[3]], newer);
  return hazardsIn(comparison, { before: { ...before.journey, program }, after: after.journey });
}

/** Compares what two versions compile to, so that how they are written down makes no difference. */
export function review(before: Version, after: Version): Review {
  const [older, newer] = [traced(before), traced(after)];
  const comparison = compare(older, newer);
  const isMigrated = since(newer[0], older[0].version).length > 0;
  return {
    changes: [
      ...changesIn(comparison),
      ...translationChanges(before.files, after.files),
      ...fileChanges(before.files, after.files),
    ],
    scenarios: scenarioChanges(before, after, comparison.screenNow),
    savedVisits: isMigrated
      ? hazardsAfterMigrating(before, after, [older, newer])
      : hazardsIn(comparison, { before: before.journey, after: after.journey }),
    migrations: judgeMigrations(older[0], newer[0], comparison),
  };
}
