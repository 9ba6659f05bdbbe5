import { originsOf } from '../compiler/origins.ts';
import { loadSource } from '../compiler/source/index.ts';
import { outlineOf } from '../runtime/program/outline.ts';
import { fileChanges } from './files.ts';
import { compare, type Traced } from './match/compare.ts';
import type { Hazard } from './saved/hazard.ts';
import { hazardsIn } from './saved/hazards.ts';
import { scenarioChanges } from './scenarios.ts';
import { changesIn } from './tell/changes.ts';
import type { Change } from './tell/remark.ts';
import type { Version } from './version.ts';

export interface Review {
  changes: Change[];
  scenarios: ReturnType<typeof scenarioChanges>;
  savedVisits: Hazard[];
}

function traced({ files, types, journey: { program } }: Version): Traced {
  const { journey } = loadSource(files);
  if (!journey) throw new Error('The journey changed while it was being compared. Try again.');
  return [program, outlineOf(program), originsOf(journey, program), types.results];
}

/** Compares what two versions compile to, so that how they are written down makes no difference. */
export function review(before: Version, after: Version): Review {
  const comparison = compare(traced(before), traced(after));
  return {
    changes: [...changesIn(comparison), ...fileChanges(before.files, after.files)],
    scenarios: scenarioChanges(before, after, comparison.screenNow),
    savedVisits: hazardsIn(comparison, { before: before.journey, after: after.journey }),
  };
}
