import type { Scenario } from '../../schemas/types.ts';
import type { Compiled } from '../expression/index.ts';
import { isObject, type JsonObject } from '../expression/json.ts';
import { suggest } from '../expression/suggest.ts';
import type { CompiledJourney, Program } from '../runtime/index.ts';
import { withExample } from './examples.ts';
import { checkExpectation } from './expectations.ts';
import { StepFailure } from './failure.ts';
import { ScriptedServer } from './scripted-server.ts';
import { SimulatedClock } from './simulated-clock.ts';
import { act, checkedLocale, startingTime } from './steps.ts';
import { Tab } from './tab.ts';
import { Visitor } from './visitor.ts';

export interface Subject {
  journey: CompiledJourney;
  checkCondition: (source: string) => Compiled;
}

export interface ScenarioResult {
  title: string;
  /** `path` points into the scenario's file. */
  failure?: { path: readonly (string | number)[]; message: string };
}

/** The ids and bare names of the calls that the program makes. */
function callNames(program: Program): Set<string> {
  const names = new Set<string>();
  const pending: unknown[] = [program.screens];
  for (let value = pending.pop(); value !== undefined; value = pending.pop()) {
    if (typeof value !== 'object' || value === null || 'op' in value) continue;
    const call = isObject(value) ? value.call : undefined;
    if (isObject(call)) for (const name of [call.id, call.name]) if (typeof name === 'string') names.add(name);
    for (const inner of Object.values(value)) if (inner !== undefined) pending.push(inner);
  }
  return names;
}

function play({ journey, checkCondition }: Subject, scenario: Scenario): void {
  const { config, referrer, replies = {} } = scenario;
  const clock = new SimulatedClock(startingTime(scenario));
  const server = new ScriptedServer(replies, clock);
  const tab = new Tab(journey, clock, server.transport, { config, referrer, locale: checkedLocale(scenario) });
  const visitor = new Visitor(tab);
  const calls = callNames(journey.program);
  const requireCall = (id: string, ...path: string[]): void => {
    if (calls.has(id) || checkCondition(`calls.${id}.pending`).problems.length === 0) return;
    throw new StepFailure(`The journey has no call "${id}".${suggest(id, [...calls])}`, ...path);
  };
  for (const id of Object.keys(replies)) requireCall(id, 'replies', id);
  scenario.steps.forEach((step, index) => {
    try {
      if ('expect' in step)
        checkExpectation({ tab, requests: server.requests, checkCondition, requireCall }, step.expect);
      else act(step, visitor, tab);
    } catch (error) {
      if (!(error instanceof StepFailure)) throw error;
      const kind = Object.keys(step).find((key) => key !== 'description') ?? '';
      throw new StepFailure(`Step ${index + 1}: ${error.message}`, 'steps', index, kind, ...error.path);
    }
  });
}

function runRow(subject: Subject, written: Scenario, row: JsonObject, suffix: string): ScenarioResult {
  let { title } = written;
  try {
    const scenario = withExample(written, row);
    title = scenario.title;
    play(subject, scenario);
    return { title: title + suffix };
  } catch (error) {
    if (!(error instanceof StepFailure)) throw error;
    return { title: title + suffix, failure: { path: error.path, message: error.message } };
  }
}

/** Plays a scenario on the real runtime with a simulated clock, tab and server: once, or once for each example. */
export function runScenario(subject: Subject, scenario: Scenario): ScenarioResult[] {
  if (!scenario.examples?.length) return [runRow(subject, scenario, {}, '')];
  return scenario.examples.map((row, index) => runRow(subject, scenario, row, ` (example ${index + 1})`));
}
