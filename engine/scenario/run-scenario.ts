import type { Scenario, ScenarioStep } from '../../schemas/types.ts';
import type { Compiled } from '../expression/index.ts';
import { isObject, type JsonObject } from '../expression/json.ts';
import { suggest } from '../expression/suggest.ts';
import type { CompiledJourney, Program } from '../runtime/index.ts';
import { withExample } from './examples.ts';
import { checkExpectation, type Observed } from './expectations.ts';
import { show, StepFailure } from './failure.ts';
import { ScriptedServer } from './scripted-server.ts';
import { SimulatedClock, wallTime } from './simulated-clock.ts';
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

/** Fixed, so that a scenario gives the same result on any day. */
const DEFAULT_NOW = '2027-01-15T12:00:00Z';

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

function millisecondsOf(wait: number | string): number {
  const ms = Number(wait);
  if (!Number.isFinite(ms) || ms < 0)
    throw new StepFailure(`"wait" needs a number of milliseconds, not ${show(wait)}.`);
  return ms;
}

function runStep(step: ScenarioStep, visitor: Visitor, observed: Observed): void {
  const { tab } = observed;
  if ('expect' in step) return checkExpectation(observed, step.expect);
  if ('wait' in step) return tab.wait(millisecondsOf(step.wait));
  if ('answer' in step) return Object.entries(step.answer).forEach(([name, answer]) => visitor.answer(name, answer));
  visitor.leaveField();
  if ('open' in step) tab.open(step.open);
  else if ('submit' in step) visitor.submit();
  else if ('press' in step) visitor.press(step.press);
  else if ('remove' in step) visitor.remove(step.remove);
  else if ('reload' in step) tab.reload();
  else tab.move('back' in step ? -1 : 1);
}

function startingTime({ now = DEFAULT_NOW }: Scenario): number {
  const time = wallTime(now);
  if (time === undefined) throw new StepFailure(`${show(now)} is not a time. Write it like "${DEFAULT_NOW}".`, 'now');
  return time;
}

function checkedLocale({ locale }: Scenario): string | undefined {
  try {
    return Intl.getCanonicalLocales(locale)[0];
  } catch {
    throw new StepFailure(`${show(locale ?? '')} is not a locale. Write it like "en-US" or "de".`, 'locale');
  }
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
      runStep(step, visitor, { tab, requests: server.requests, checkCondition, requireCall });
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
