import type { Scenario, ScenarioStep } from '../../schemas/types.ts';
import type { Compiled } from '../expression/index.ts';
import { suggest } from '../expression/suggest.ts';
import type { CompiledJourney, Program } from '../runtime/index.ts';
import { callsIn } from './calls.ts';
import { withExample } from './examples.ts';
import { StepFailure } from './failure.ts';

/** Enough to check a scenario without playing it. */
export interface Checkable {
  journey: Pick<CompiledJourney, 'program'>;
  checkCondition: (source: string) => Compiled;
}

export interface Subject extends Checkable {
  journey: CompiledJourney;
}

export interface ScenarioResult {
  title: string;
  /** `path` points into the scenario's file. */
  failure?: { path: readonly (string | number)[]; message: string };
}

/** A scenario that is ready to play, or the result of one whose holes cannot be filled. */
export type Play = { title: string; scenario: Scenario } | ScenarioResult;

/** One play, or one for each example. */
export function playsOf(written: Scenario): Play[] {
  const rows = written.examples?.length ? written.examples : undefined;
  return (rows ?? [{}]).map((row, index) => {
    const suffix = rows ? ` (example ${index + 1})` : '';
    try {
      const scenario = withExample(written, row);
      return { title: scenario.title + suffix, scenario };
    } catch (error) {
      return failed(written.title + suffix, error);
    }
  });
}

/** Anything but a `StepFailure` is no fault of the scenario's, and is thrown again. */
export function failed(title: string, error: unknown): ScenarioResult {
  if (!(error instanceof StepFailure)) throw error;
  return { title, failure: { path: error.path, message: error.message } };
}

/** The error to throw for one that arose in a step. */
export function inStep(error: unknown, step: ScenarioStep, index: number): unknown {
  if (!(error instanceof StepFailure)) return error;
  const kind = Object.keys(step).find((key) => key !== 'description') ?? '';
  return new StepFailure(`Step ${index + 1}: ${error.message}`, 'steps', index, kind, ...error.path);
}

const namesByProgram = new WeakMap<Program, Set<string>>();

/** The ids and bare names of the calls that the program makes. */
function callNames(program: Program): Set<string> {
  const names = namesByProgram.get(program) ?? new Set(callsIn(program).flatMap(({ call }) => [call.id, call.name]));
  namesByProgram.set(program, names);
  return names;
}

/** Throws unless the journey has a call of this name. */
export function requireCall({ journey, checkCondition }: Checkable, id: string, ...path: string[]): void {
  const calls = callNames(journey.program);
  if (calls.has(id) || checkCondition(`calls.${id}.pending`).problems.length === 0) return;
  throw new StepFailure(`The journey has no call "${id}".${suggest(id, [...calls])}`, ...path);
}
