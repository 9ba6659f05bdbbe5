import { emitProgram } from './emit/program.ts';
import { checkUnused } from './emit/unused.ts';
import type { Path } from './finding.ts';
import { gapsOf } from './model/gaps.ts';
import type { Model } from './model/model.ts';
import type { Scope } from './model/scope.ts';
import { loadApis } from './openapi/load.ts';
import { createModel } from './resolve/create-model.ts';
import { TooLarge } from './resolve/expansion.ts';
import { resolveFlow } from './resolve/flow.ts';
import { outlineJourney } from './resolve/outline.ts';
import { type JourneyFiles, loadSource } from './source/index.ts';

export interface Inspection {
  model: Model;
  /** Every expression and every template with a hole, once for each place that uses it. */
  texts: { path: Path; scope: Scope }[];
}

/** Resolves a journey, sound or not, and runs no lint rules. Undefined when journey.json cannot be read. */
export function inspect(files: JourneyFiles): Inspection | undefined {
  const { journey, dropped, holes } = loadSource(files);
  if (!journey) return undefined;
  const model = createModel(journey, gapsOf(dropped), holes);
  const texts: Inspection['texts'] = [];
  model.onText = (path, scope) => texts.push({ path, scope });
  loadApis(model, files);
  try {
    resolveFlow(model);
    emitProgram(model, outlineJourney(model));
    checkUnused(model);
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
  }
  return { model, texts };
}
