import type { Scenario } from '../../schemas/types.ts';
import type { VisitOptions } from '../runtime/index.ts';
import { checkExpectation, type Observed } from './expectations.ts';
import { StepFailure } from './failure.ts';
import { allControlsOf, nameOf, pageTexts, problemsOf } from './page.ts';
import { failed, inStep, playsOf, requireCall, type ScenarioResult, type Subject } from './plays.ts';
import { ScriptedServer } from './scripted-server.ts';
import { SimulatedClock } from './simulated-clock.ts';
import { act, checkedLocale, startingTime } from './steps.ts';
import { Tab } from './tab.ts';
import { Visitor } from './visitor.ts';

export type { ScenarioResult, Subject };

/** Follows a play from outside. */
export interface Onlooker extends Pick<VisitOptions, 'createEngine'> {
  afterStep: () => void;
}

function observe(tab: Tab, { conduct }: Visitor, { requests }: ScriptedServer): Observed {
  const { view, evaluate } = tab.visit;
  return {
    screen: view.screen().id,
    dialog: view.dialogs().at(-1)?.id ?? null,
    left: tab.left,
    followed: tab.followed,
    problems: problemsOf(view),
    controls: allControlsOf(view),
    logged: tab.effects.flatMap((effect) => (effect.type === 'log' ? [effect.event] : [])),
    focus: tab.focused === null ? null : nameOf(view.block(tab.focused)),
    notice: view.notice()?.message ?? null,
    isLoading: view.isLoading(),
    texts: pageTexts(view, conduct.openLookup),
    requests,
    evaluate,
  };
}

/** The runtime should never throw. If it does, one scenario fails and the others still run. */
function failureOf(error: unknown): StepFailure {
  if (error instanceof StepFailure) return error;
  return new StepFailure(`The engine stopped with an error: ${error instanceof Error ? error.message : String(error)}`);
}

function play(subject: Subject, scenario: Scenario, onlooker: Onlooker | undefined): void {
  const { config, referrer, outdatedBrowser, replies = {} } = scenario;
  const clock = new SimulatedClock(startingTime(scenario));
  const server = new ScriptedServer(replies, clock, subject.journey.program);
  const options = {
    config,
    referrer,
    outdatedBrowser,
    locale: checkedLocale(scenario),
    createEngine: onlooker?.createEngine,
  };
  const tab = new Tab(subject.journey, clock, server.transport, options);
  const visitor = new Visitor(tab);
  for (const id of Object.keys(replies)) requireCall(subject, id, 'replies', id);
  scenario.steps.forEach((step, index) => {
    try {
      if ('expect' in step) checkExpectation(subject, observe(tab, visitor, server), step.expect);
      else act(step, visitor, tab);
      onlooker?.afterStep();
    } catch (error) {
      throw inStep(failureOf(error), step, index);
    }
  });
}

/** Plays a scenario on the real runtime with a simulated clock, tab and server: once, or once for each example. */
export function runScenario(subject: Subject, written: Scenario, onlooker?: Onlooker): ScenarioResult[] {
  return playsOf(written).map((each) => {
    if (!('scenario' in each)) return each;
    try {
      play(subject, each.scenario, onlooker);
      return { title: each.title };
    } catch (error) {
      return failed(each.title, error);
    }
  });
}
